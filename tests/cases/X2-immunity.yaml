# Immunity stops one fate, for its holder alone, even in a party.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- rulings: [{who: Ana, kind: immunity, value: kidnap, reason: One of them}]
  orders: [{who: Ana, route: B1}, {who: Ben, tail: Ana}]
  night: {Ana: kidnap J1, Cy: nothing}
- night: {Ana: sickness, Ben: nothing, Cy: nothing}
expect:
  days:
  - characters: {Ana: {night: nothing, wakes: B1}, Ben: {night: kidnap, wakes: J1}}
  - characters: {Ana: {night: sickness}}
