title: Will the system work?
skills: [reliability]
sections: [openintro 3.2, ap 2.7, mit 3]
stories:
  - {system: A water supply, lone: filter, spare: pump}
  - {system: An old radio station, lone: transmitter, spare: generator}
  - {system: A remote weather station, lone: sensor, spare: radio}
params:
  lone_p: draw.step(0.7, 0.95, 0.01)
  p: draw.step(0.4, 0.85, 0.01, 2)
prompt: |
  {{ system }} has one {{ lone }} and two {{ spare }}s. It works if the {{ lone }} works and at
  least one {{ spare }} does. Otherwise it fails. On a given day the {{ lone }} works with probability
  {{ lone_p }}, and the {{ spare }}s with probabilities {{ p[0] }} and {{ p[1] }}, all independently.
parts:
  backed:
    points: 3
    kind: probability
    ask: Find the probability that at least one {{ spare }} works.
    answer: in_parallel(p)
    mistakes:
      - name: series for parallel
        answer: in_series(p)
        feedback: That is the chance that both work. One is enough.
      - name: chances added
        answer: min(sum(p), 1)
        feedback: Adding counts the days on which both work twice.
      - name: failure for success
        answer: 1 - in_parallel(p)
        feedback: That is the chance that both fail.
  whole:
    kind: probability
    points: 0.5
    ask: Find the probability that the whole system works.
    answer: lone_p * backed
    mistakes:
      - name: parallel for series
        answer: in_parallel([lone_p, backed])
        feedback: The {{ lone }} cannot stand in for the {{ spare }}s. Both stages are needed.
  blame:
    kind: probability
    points: 0.5
    ask: Given that the system has failed, find the probability that the {{ lone }} has failed.
    answer: (1 - lone_p) / (1 - whole)
    mistakes:
      - name: condition ignored
        answer: 1 - lone_p
        feedback: >-
          That is its chance of failing on any day. Look only at the days on which the system
          fails.
  just_one:
    kind: probability
    points: 3
    ask: Find the probability that exactly one of the two {{ spare }}s works.
    answer: p[0] * (1 - p[1]) + p[1] * (1 - p[0])
    mistakes:
      - name: one order only
        answer: p[0] * (1 - p[1])
        feedback: Either {{ spare }} could be the one that works. Add both cases.
      - name: at least one
        answer: in_parallel(p)
        feedback: That also counts the days on which both work.
solution_figures:
  spares:
    kind: tree
    branches: >-
      [['First works', p[0], [['Second works', p[1], p[0] * p[1]], ['Second fails', 1 - p[1], p[0] * (1 - p[1])]]],
      ['First fails', 1 - p[0], [['Second works', p[1], (1 - p[0]) * p[1]], ['Second fails', 1 - p[1], 1 - backed]]]]
    alt: >-
      A tree of the two {{ spare }}s. Both work with probability {{ p[0] * p[1] }}, only the first with {{ p[0] * (1 - p[1]) }},
      only the second with {{ (1 - p[0]) * p[1] }} and neither with {{ 1 - backed }}.
