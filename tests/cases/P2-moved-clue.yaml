# From dawn, the Well has only the trace, and the Hut has the Well's things as well as its own.
format: 1
seed: example
scenario:
  map: |
    ........
  start: A1
  raft: A1
  powers: [{id: move-clue}]
  places: [{at: B1, name: Well}, {at: F1, name: Hut}]
  evidence: [{id: note, at: B1, names: [Ana, Cy]}]
  cast:
  - {name: Ana}
  - {name: Ben, clue: B1}
  - {name: Cy}
  - {name: Di, clue: F1}
  - {name: Ed, clue: B1}
  - {name: Flo}
  murderer: Cy
days:
- powers: [{who: Cy, use: move-clue, at: B1, to: F1}]
  orders:
  - {who: Ana, route: 'B1, investigate'}
  - {who: Flo, route: 'B1, C1, D1, E1, F1, investigate'}
  night: calm
- orders: [{who: Ana, route: 'C1, D1, E1, F1, investigate'}]
expect:
  days:
  - powers: [{who: Cy, use: move-clue, at: B1, to: F1}]
    characters:
      Ana: {clues: [], evidence: [trace/move-clue]}
      Flo: {clues: [Ben, Di, Ed], evidence: [note]}
  - characters: {Ana: {clues: [Ben, Di, Ed], evidence: [note]}}
