# Ana has a clue, a trait and a denial, which leave Cy. Ben lacks the denial, and has Cy and Ed.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  strong_case: 1
  evidence:
  - {id: print, at: B1, trait: hand, value: left-handed}
  - {id: track, at: C1, trait: feet, value: barefoot, denies: true}
  cast:
  - {name: Ana, traits: {hand: right-handed, feet: in boots}}
  - {name: Ben, traits: {hand: right-handed, feet: in boots}}
  - {name: Cy, traits: {hand: left-handed, feet: in boots}}
  - {name: Di, clue: B1, traits: {hand: left-handed, feet: in sandals}}
  - {name: Ed, traits: {hand: left-handed, feet: barefoot}}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, investigate, C1, investigate, B1, A1'}
  - {who: Ben, route: 'B1, investigate, A1'}
  accusations: [{who: Ben, names: Cy}, {who: Ana, names: Cy}]
expect:
  days:
  - refused:
    - who: Ben
      why: thin-case
      message: You have 2 suspects left. Before the last day, a case is heard only once you are down to 1.
  champion: Ana
