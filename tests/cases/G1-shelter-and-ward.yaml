# A tent keeps off every danger, and a ward its own alone.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  items:
  - {id: tent, effect: shelter}
  - {id: bell, effect: ward, against: kidnap}
  cast:
  - {name: Ana, item: tent}
  - {name: Ben, item: bell}
  - {name: Cy}
  murderer: Cy
days:
- night: {Ana: kidnap C1, Ben: kidnap C1}
- night: {Ana: sickness, Ben: sickness}
expect:
  days:
  - bulletin: {Ana: [A1], Ben: [A1]}
  - characters:
      Ana: {night: nothing, stuff: [sticks, tail, tent]}
      Ben: {night: sickness}
