# Smokie copies Ana's clue, and not the evidence that she found after it.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  places: [{at: D1, name: Den, lair: true}]
  evidence:
  - {id: note, at: C1, names: [Ana, Cy]}
  - {id: print, at: D1, names: [Ben, Cy]}
  cast: [{name: Ana}, {name: Ben}, {name: Cy}, {name: Di, clue: B1}]
  murderer: Cy
days:
- orders: [{who: Ana, route: 'B1, investigate, C1, investigate'}]
  night: {Ana: smokie, Ben: nothing}
- orders: [{who: Ben, route: 'B1, C1, D1, investigate'}]
expect:
  days:
  - characters: {Ana: {clues: [Di], evidence: [note]}}
  - characters: {Ben: {clues: [Di], evidence: [print]}}
