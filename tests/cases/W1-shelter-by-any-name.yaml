# The letter s is shelter, whatever it is called.
format: 1
seed: example
scenario:
  map: |
    .s
  start: A1
  raft: A1
  terrains: [{letter: s, name: cabin}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders: [{who: Ana, route: B1}]
  night: {Ana: sickness, Ben: sickness}
expect:
  days:
  - characters: {Ana: {night: nothing}, Ben: {night: sickness}}
