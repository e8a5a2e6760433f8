# One bulletin is false. The night falls where Cy really is, and not at the safe Hut.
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
  places: [{at: D3, name: Hut, safe: true}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: false-camp, at: D3}]
  orders: [{who: Cy, route: 'B1, C1'}]
  night: {Cy: sickness, Ana: nothing}
- orders: [{who: Ana, route: 'B2, C3, D3, investigate'}]
  night: calm
expect:
  days:
  - bulletin: {Cy: [D3]}
    characters: {Cy: {ends: C1, wakes: C1, night: sickness}}
  - bulletin: {Cy: [C1]}
    characters: {Ana: {evidence: [trace/false-camp]}}
