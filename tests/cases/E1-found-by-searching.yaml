# Walking over it finds nothing. A party shares it, it stays put, and nobody finds it twice.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  evidence:
  - {id: print, at: B1, trait: hand, value: left-handed}
  - {id: note, at: C1, names: [Ana, Cy]}
  cast:
  - {name: Ana, traits: {hand: right-handed}}
  - {name: Ben, traits: {hand: left-handed}}
  - {name: Cy, traits: {hand: left-handed}}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1, investigate'}
  - {who: Ben, tail: Ana}
  night: calm
- orders:
  - {who: Ana, route: 'investigate, B1, investigate'}
  - {who: Cy, route: 'B1, C1, investigate'}
expect:
  days:
  - characters: {Ana: {evidence: [note]}, Ben: {evidence: [note]}}
  - characters: {Ana: {evidence: [print]}, Cy: {evidence: [note]}}
