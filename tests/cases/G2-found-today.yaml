# The boots do not make up for today's delay, and work tomorrow. The tent works tonight.
format: 1
seed: example
scenario:
  map: |
    ............
  start: A1
  raft: A1
  items:
  - {id: boots, effect: steps}
  - {id: tent, effect: shelter, once: true}
  secrets:
  - {id: mud, at: B1, delay: 1, item: boots}
  - {id: pack, at: C1, item: tent}
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders: [{who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1'}]
  night: {Ana: sickness}
- orders: [{who: Ana, route: 'I1, J1, K1, L1, K1, J1, I1, H1, G1'}]
expect:
  days:
  - characters: {Ana: {ends: H1, night: nothing, stuff: [boots, sticks, tail]}}
  - characters: {Ana: {ends: G1}}
