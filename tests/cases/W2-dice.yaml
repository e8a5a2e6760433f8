# Ten faces. The rolls, worked out apart from the engine, are 1, 3, 4, 6 and 7.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  dangers:
  - {id: kidnap, odds: 30}
  - {id: smokie, odds: 30}
  - {id: sickness, odds: 20}
  - {id: nothing, odds: 20}
  cast: [{name: Gus}, {name: Cy}, {name: Ana}, {name: Flo}, {name: Hal}]
  murderer: Cy
days:
- orders: []
expect:
  days:
  - characters:
      Gus: {night: nothing}
      Cy: {night: sickness}
      Ana: {night: smokie}
      Flo: {night: smokie}
      Hal: {night: kidnap}
