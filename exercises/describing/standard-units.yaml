title: Standard units
skills: [standard-units]
sections: [openintro 4.1, openstax 2.7, openstax 6.1, ap 1.9, data8 14.2]
stories:
  - {who: A student, first: chemistry exam, second: history exam}
  - {who: A job applicant, first: typing test, second: reasoning test}
  - {who: A language learner, first: reading test, second: listening test}
params:
  m: draw.integer(50, 75, 2)
  s: draw.sample(range(4, 13), 2)
  x: m + draw.integer(-15, 20, 2)
  target: draw.choice([-1, 1]) * draw.step(0.6, 2, 0.1)
working:
  other: (x[1] - m[1]) / s[1]
require:
  - abs(z - other) > 0.2 and abs(z) > 0.3
prompt: |
  {{ who }} scores {{ x[0] }} on a {{ first }}, where scores have mean {{ m[0] }} and SD
  {{ s[0] }}, and {{ x[1] }} on a {{ second }}, where they have mean {{ m[1] }} and SD {{ s[1] }}.
parts:
  z:
    points: 2
    ask: Convert the score on the {{ first }} to standard units (a $z$-score).
    tolerance: {decimals: 2}
    answer: (x[0] - m[0]) / s[0]
    mistakes:
      - name: mean minus value
        answer: (m[0] - x[0]) / s[0]
        feedback: >-
          A value above the mean has a positive $z$-score. Check the order of the subtraction.
        credit: 0.25
      - name: divided by the variance
        answer: (x[0] - m[0]) / s[0] ** 2
        feedback: Standard units count SDs, not variances.
  better:
    kind: choice
    points: 0.5
    ask: In standard units, which score is higher?
    options:
      first_one:
        text: The score on the {{ first }}
        feedback: Compare the two $z$-scores, signs included, and not the raw scores.
      second_one:
        text: The score on the {{ second }}
        feedback: Compare the two $z$-scores, signs included, and not the raw scores.
    answer: first_one if z > other else second_one
  back:
    points: 2
    ask: Which score on the {{ second }} is {{ target }} in standard units?
    tolerance: {decimals: 1}
    answer: m[1] + target * s[1]
    mistakes:
      - name: mean left out
        answer: target * s[1]
        feedback: That is the distance from the mean, not the score.
      - name: wrong side
        answer: m[1] - target * s[1]
        feedback: On which side of the mean does this sign put the score?
examples:
  # Worked by hand.
  - params: {m: [60, 70], s: [8, 5], x: [72, 80], target: -1.2}
    answers: {z: 1.5, better: second_one, back: 64}
solution_figures:
  common:
    kind: dots
    values: '[[z], [other]]'
    labels: '[first.capitalize(), second.capitalize()]'
    mark: 0
    x_label: Standard units
    alt: The two scores on one scale of standard units, with a dashed line at 0 for the mean.
