# The tent is kept on a quiet night, and when a lasting ward serves.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  items: [{id: tent, effect: shelter, once: true}]
  cast:
  - {name: Ana, item: antidote}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- rulings: [{who: Ana, kind: extra-item, value: tent, reason: A test}]
  night: {Ana: nothing}
- night: {Ana: sickness}
- night: {Ana: kidnap C1}
- night: {Ana: kidnap C1}
expect:
  days:
  - characters: {Ana: {stuff: [antidote, sticks, tail, tent]}}
  - characters: {Ana: {night: nothing, stuff: [antidote, sticks, tail, tent]}}
  - characters: {Ana: {wakes: A1, stuff: [antidote, sticks, tail]}}
  - characters: {Ana: {wakes: C1}}
