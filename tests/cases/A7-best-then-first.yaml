# Di and Ed have one clue each, and Di is back first. Ana leads the rest. Ben and Ed go unjudged.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  days: 1
  strong_case: 1
  cast: [{name: Ana, clue: B1}, {name: Ben}, {name: Cy}, {name: Di}, {name: Ed}]
  murderer: Cy
days:
- orders:
  - {who: Ed, route: 'wait, B1, investigate, A1'}
  - {who: Di, route: 'B1, investigate, A1'}
  accusations:
  - {who: Ed, names: Cy}
  - {who: Ana, names: Ben}
  - {who: Ben, names: Cy}
  - {who: Di, names: Ben}
expect:
  days:
  - verdicts:
    - {who: Di, verdict: wrong}
    - {who: Ana, verdict: wrong}
    - {who: Ben, verdict: thin}
    - {who: Ed, verdict: thin}
  champion: Cy
