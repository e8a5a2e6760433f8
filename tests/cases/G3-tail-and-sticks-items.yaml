# The standard Tail goes before Ana's cloak. Ben's lasting badge spares his Sticks.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  items:
  - {id: cloak, effect: tail, once: true}
  - {id: badge, effect: sticks}
  cast:
  - {name: Ana, item: cloak}
  - {name: Ben, item: badge}
  - {name: Cy}
  murderer: Cy
days:
- orders: [{who: Ana, tail: Cy}, {who: Ben, interrogate: Cy}]
  night: calm
- orders: [{who: Ana, tail: Cy}, {who: Ben, interrogate: Cy}]
  night: calm
- orders: [{who: Ana, tail: Cy}]
expect:
  days:
  - characters: {Ana: {stuff: [cloak, sticks]}}
  - interrogations: [{who: Ben, target: Cy}]
    characters: {Ana: {sees: [Cy], stuff: [sticks]}, Ben: {stuff: [badge, sticks, tail]}}
  - refused: [{who: Ana, part: tail, why: spent}]
