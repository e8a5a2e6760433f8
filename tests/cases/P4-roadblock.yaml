# It costs Ana's party two steps, and its maker and his tailer none. Next day only the trace is left.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  powers: [{id: roadblock}]
  cast: [{name: Ana}, {name: Ben}, {name: Cy}, {name: Di}, {name: Ed}]
  murderer: Cy
days:
- powers: [{who: Cy, use: roadblock, at: B1}]
  orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1'}
  - {who: Ben, tail: Ana}
  - {who: Cy, route: 'B1, C1, D1, E1, F1, G1, H1, I1'}
  - {who: Di, tail: Cy}
  night: calm
- orders: [{who: Ed, route: 'B1, investigate, C1, D1, E1, F1, G1, H1'}]
expect:
  days:
  - characters:
      Ana: {ends: G1, evidence: [trace/roadblock]}
      Ben: {ends: G1, evidence: [trace/roadblock]}
      Cy: {ends: I1}
      Di: {ends: I1}
  - characters: {Ed: {ends: H1, evidence: [trace/roadblock]}}
