# Whatever a tip was meant to say, it says what is there. The party hears it too.
format: 1
seed: example
scenario:
  map: |
    ......ss
  start: A1
  raft: A1
  places:
  - {at: B1, name: Post, tip: barren, tip_at: [C1, D1, E1, F1]}
  - {at: H1, name: Hatch, occupied: true}
  secrets: [{id: chart, at: C1, tip: station, tip_at: [G1, H1]}]
  evidence:
  - {id: note, at: D1, names: [Ben, Cy]}
  - {id: print, at: E1, names: [Ana, Cy]}
  cast:
  - {name: Ana, clue: C1}
  - {name: Ben, clue: E1}
  - {name: Cy, cover: F1}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, investigate'}
  - {who: Ben, tail: Ana}
  - {who: Cy, route: 'B1, C1'}
expect:
  days:
  - characters:
      Ana: {tips: {C1: clue, D1: evidence, E1: clue, F1: barren}, clues: []}
      Ben: {tips: {C1: clue, D1: evidence, E1: clue, F1: barren}}
      Cy: {tips: {G1: empty, H1: lived-in}}
