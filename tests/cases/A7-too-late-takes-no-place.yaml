# Ed is late with a strong case, and Di with the best thin one, whose place falls to Ana.
format: 1
seed: example
scenario:
  map: |
    ......
  start: A1
  raft: A1
  days: 1
  strong_case: 2
  first_thin: 0
  cast:
  - {name: Ana, clue: B1}
  - {name: Ben, clue: C1}
  - {name: Cy}
  - {name: Di}
  - {name: Ed}
  murderer: Cy
days:
- orders:
  - {who: Di, route: 'B1, investigate'}
  - {who: Ed, route: 'B1, investigate, C1, investigate'}
  accusations:
  - {who: Di, names: Cy}
  - {who: Ed, names: Cy}
  - {who: Ana, names: Ben}
  - {who: Ben, names: Cy}
expect:
  days:
  - verdicts:
    - {who: Ed, verdict: too-late}
    - {who: Ana, verdict: wrong}
    - {who: Ben, verdict: thin}
    - {who: Di, verdict: too-late}
  champion: Cy
