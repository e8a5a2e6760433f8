# Ana searched both places before the move, Ben after it, and Di both times. Ed has his dossier.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  reach: 4
  powers: [{id: move-clue}]
  places: [{at: B1, name: Well}, {at: C1, name: Hut}]
  cast: [{name: Ana}, {name: Ben}, {name: Cy}, {name: Di}, {name: Ed, clue: B1}]
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, investigate, C1, investigate'}
  - {who: Di, route: 'B1, investigate, C1, investigate'}
  night: calm
- powers: [{who: Cy, use: move-clue, at: B1, to: C1}]
  orders:
  - {who: Ben, route: 'B1, investigate, C1, investigate'}
  - {who: Di, route: 'investigate, B1, investigate'}
  - {who: Ed, route: 'B1, investigate'}
  night: calm
- orders:
  - who: Ana
    interrogate: Ben
    questions: [{kind: clue, at: B1}, {kind: clue, at: C1}, {kind: stop}]
  - who: Ben
    interrogate: Ana
    questions: [{kind: clue, at: B1}, {kind: clue, at: C1}, {kind: stop}]
  - who: Di
    interrogate: Ed
    questions: [{kind: clue, at: B1}, {kind: clue, at: C1}, {kind: stop}]
  - who: Ed
    interrogate: Di
    questions: [{kind: clue, at: B1}, {kind: clue, at: C1}, {kind: stop}]
expect:
  days:
  - characters: {Ana: {clues: [Ed]}}
  - characters: {Ben: {clues: [Ed]}, Di: {clues: []}}
  - answers:
    - {who: Ben, answer: "no"}
    - {who: Ben, answer: "yes"}
    - {who: Ben}
    - {who: Ana, answer: "yes"}
    - {who: Ana, answer: "no"}
    - {who: Ana}
    - {who: Ed, answer: "yes"}
    - {who: Ed, answer: unknown}
    - {who: Ed}
    - {who: Di, answer: "yes"}
    - {who: Di, answer: "yes"}
    - {who: Di}
