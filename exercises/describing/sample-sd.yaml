title: Standard deviation of a sample
skills: [sample-sd, mean-median]
sections: [openintro 2.1, openstax 2.7, ap 1.7, data8 14.2]
stories:
  - {what: the times in minutes of some bus trips on one route, low: 22, high: 55}
  - {what: the heights in centimeters of some tomato plants, low: 30, high: 90}
  - {what: the points that a basketball team scored in recent games, low: 60, high: 100}
params:
  data: round(draw.normal(draw.uniform(low, high), draw.uniform(3, 9), draw.integer(5, 8)))
  shift: draw.integer(2, 9)
  factor: draw.integer(2, 6)
working:
  n: len(data)
  squared: (data - mean(data)) ** 2
  squares: sum(squared)
require:
  - squares > 30 and min(data) > 0
prompt: |
  These are {{ what }}.
data: [data]
parts:
  center:
    ask: Find their mean.
    tolerance: {decimals: 2}
    answer: mean(data)
    mistakes:
      - name: median for mean
        answer: median(data)
        feedback: That is the median.
  spread:
    points: 3
    ask: Find their standard deviation.
    possible: spread > 0
    answer: sd(data)
    mistakes:
      - name: variance for SD
        answer: variance(data)
        feedback: That is the variance, which is in squared units.
        credit: 0.5
      - name: mean distance
        answer: mean(abs(data - mean(data)))
        feedback: An SD averages the squared distances from the mean, and then takes a root.
      - name: not averaged
        answer: sqrt(squares)
        feedback: The squared distances must be averaged, not just added.
  changed:
    points: 0.5
    ask: >-
      Every value is multiplied by {{ factor }}, and then {{ shift }} is added. Find the new
      standard deviation.
    answer: factor * spread
    mistakes:
      - name: shift added
        answer: factor * spread + shift
        feedback: >-
          Adding a constant moves the mean with the values. What happens to their distances from
          it?
      - name: factor squared
        answer: factor ** 2 * spread
        feedback: It is the variance that scales with the square.
examples:
  - params: {data: [2, 4, 4, 4, 5, 5, 7, 9]}
    answers: {spread: 2.138089935}
  - params: {data: [2, 4, 4, 4, 5, 5, 7, 9]}
    conventions: {sd_divisor: n}
    answers: {spread: 2}
solution_figures:
  around:
    kind: dots
    values: data
    mark: center
    alt: The values as dots, with a dashed line at their mean.
  stretched:
    kind: dots
    values: '[data, factor * data, factor * data + shift]'
    labels: ['At first', 'Multiplied', 'Then shifted']
    alt: Multiplying spreads the dots out. Adding a number then slides them along without spreading them.
