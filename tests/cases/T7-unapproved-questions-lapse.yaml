# One free-text question without approval lapses all three, and the Sticks are kept.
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
- orders:
  - who: Ana
    interrogate: Cy
    questions: [{kind: stop}, {kind: been, at: A1}, {kind: free, text: "Did you do it?"}]
  night: calm
expect:
  days:
  - {interrogations: [], answers: [], refused: [], characters: {Ana: {stuff: [sticks, tail]}}}
