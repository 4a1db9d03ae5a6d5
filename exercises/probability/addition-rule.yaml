title: One event or the other
skills: [addition-rule]
sections: [openintro 3.1, openstax 3.3, ap 2.7, mit 1]
stories:
  - {who: students at a college, first: play a sport, second: play an instrument, third: act in plays}
  - {who: households in a town, first: own a dog, second: own a cat, third: keep fish}
  - {who: guests at a hotel, first: use the pool, second: use the gym, third: use the sauna}
params:
  a: draw.step(0.2, 0.5, 0.01)
  b: draw.step(0.15, 0.35, 0.01)
  both: draw.step(0.04, min(a, b) - 0.04, 0.01)
  c: draw.step(0.03, 0.12, 0.01)
prompt: |
  Of the {{ who }}, {{ a | percent }} {{ first }}, {{ b | percent }} {{ second }}, and
  {{ both | percent }} do both.
parts:
  either:
    points: 3
    kind: probability
    ask: What proportion do at least one of the two?
    answer: a + b - both
    mistakes:
      - name: overlap kept
        answer: a + b
        feedback: Those who do both have been counted twice.
      - name: independence assumed
        answer: a + b - a * b
        feedback: The overlap is given. It need not be the product of the two proportions.
      - name: overlap removed twice
        answer: a + b - 2 * both
        feedback: '"At least one" includes those who do both.'
  exactly:
    kind: probability
    points: 0.5
    ask: What proportion do exactly one of the two?
    answer: either - both
    mistakes:
      - name: at least one
        answer: either
        feedback: That still includes those who do both.
  bound:
    kind: probability
    points: 0.5
    ask: >-
      You also learn that {{ c | percent }} {{ third }}, but not how they overlap with the others.
      What is the largest possible proportion who do at least one of the three?
    answer: min(either + c, 1)
    mistakes:
      - name: known overlap ignored
        answer: a + b + c
        feedback: That is an upper bound, but the known overlap of the first two rules it out.
        credit: 0.5
      - name: independence assumed
        answer: 1 - (1 - either) * (1 - c)
        feedback: >-
          The union is largest when the third group overlaps the others as little as it can.
  only_first:
    kind: probability
    points: 2
    ask: What proportion {{ first }} but do not {{ second }}?
    answer: a - both
    mistakes:
      - name: independence assumed
        answer: a * (1 - b)
        feedback: Multiplying needs independence. Use the overlap that is given.
      - name: whole second group removed
        answer: a - b
        when: a > b
        feedback: Take away only those of the second group who are also in the first.
  not_both:
    kind: probability
    ask: >-
      What proportion do not {{ first }} or do not {{ second }}? Include those for whom both
      of these are true.
    answer: 1 - both
    mistakes:
      - name: neither
        answer: 1 - (a + b - both)
        feedback: That counts only those who do neither. Those who do just one belong here too.
solution_figures:
  groups:
    kind: venn
    labels: '[first.capitalize(), second.capitalize()]'
    regions: {'a': a - both, 'ab': both, 'b': b - both, 'none': 1 - either}
    shade: ['a', 'ab', 'b']
    alt: >-
      Two overlapping circles, both shaded. {{ a - both }} only {{ first }}, {{ b - both }} only {{ second }},
      {{ both }} do both and {{ 1 - either }} do neither.
