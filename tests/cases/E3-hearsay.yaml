# It is marked, and rules nobody out, even when it names the murderer.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  strong_case: 1
  places: [{at: B1, name: Well, text: '{someone} was seen here.', someone: Cy}]
  evidence: [{id: note, at: E1, names: [Ben, Cy]}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders: [{who: Ana, route: 'B1, investigate, A1'}]
  accusations: [{who: Ana, names: Cy}]
expect:
  days:
  - characters: {Ana: {hearsay: [Cy]}}
    refused: [{who: Ana, why: thin-case}]
