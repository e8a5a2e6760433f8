# An innocent can neither use a power nor take one back, and her route stands.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  powers: [{id: false-camp}]
  cast: [{name: Ana}, {name: Ben}, {name: Cy}, {name: Vic}]
  murderer: Cy
  victim: Vic
days:
- orders: [{who: Ana, route: B1}]
  powers:
  - {who: Cy, use: false-camp, at: C2}
  - {who: Ana, use: false-camp, at: D2}
  - {who: Ben}
  - {who: Vic, use: false-camp, at: D2}
  night: calm
expect:
  days:
  - refused:
    - {who: Ana, part: power, why: no-power}
    - {who: Ben, part: power, why: no-power}
    - {who: Vic, part: power, why: not-in-play}
    bulletin: {Ana: [B1], Cy: [C2]}
