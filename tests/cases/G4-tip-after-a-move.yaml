# The Well now has only the trace, and the Hut has the clue.
format: 1
seed: example
scenario:
  map: |
    ......
  start: A1
  raft: A1
  powers: [{id: move-clue}]
  places:
  - {at: B1, name: Post, tip: clue, tip_at: [C1, F1]}
  - {at: C1, name: Well}
  - {at: F1, name: Hut}
  cast: [{name: Ana}, {name: Ben, clue: C1}, {name: Cy}]
  murderer: Cy
days:
- orders: [{who: Ana, route: 'B1, investigate'}]
  night: calm
- powers: [{who: Cy, use: move-clue, at: C1, to: F1}]
  orders: [{who: Ana, route: investigate}]
expect:
  days:
  - characters: {Ana: {tips: {C1: clue, F1: barren}}}
  - characters: {Ana: {tips: {C1: evidence, F1: clue}}}
