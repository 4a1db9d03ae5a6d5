title: The distribution of a sample mean
skills: [sampling-distribution]
sections: [openstax 7.1, ap 4.1, mit 7]
stories:
  - {what: the number of scoops that a customer orders}
  - {what: the number of bags that a traveler checks}
  - {what: the number of tickets that a caller buys}
params:
  p: (2 + draw.multinomial(14, draw.uniform(0.3, 3, 3))) / 20
  n: draw.integer(5, 12)
working:
  pair: '[p[0] ** 2, 2 * p[0] * p[1], 2 * p[0] * p[2] + p[1] ** 2, 2 * p[1] * p[2], p[2] ** 2]'
  sigma: sqrt(law_variance([1, 2, 3], p))
prompt: |
  In a large population, {{ what }} is 1, 2 or 3, with probabilities {{ p | series }}. Let
  $\bar X$ be the mean of two independent observations.
parts:
  law:
    kind: table
    points: 3
    ask: Find the sampling distribution of $\bar X$.
    cells: probability
    rows: ['$P(\bar X = 1)$', '$P(\bar X = 1.5)$', '$P(\bar X = 2)$', '$P(\bar X = 2.5)$', '$P(\bar X = 3)$']
    answer: pair
    mistakes:
      - name: law of the data
        answer: '[p[0], 0, p[1], 0, p[2]]'
        feedback: That is the law of a single observation. List the pairs that give this mean.
      - name: one order only
        answer: '[p[0] ** 2, p[0] * p[1], p[0] * p[2] + p[1] ** 2, p[1] * p[2], p[2] ** 2]'
        feedback: Two different values can come in either order.
  spread:
    points: 2
    ask: Find the standard deviation of the mean of {{ n }} independent observations.
    answer: mean_se(sigma, n)
    mistakes:
      - name: SD of the data
        answer: sigma
        feedback: That is the SD of one observation. A mean varies less.
      - name: wrong n
        answer: mean_se(sigma, 2)
        feedback: This mean is of {{ n }} observations, not two.
      - name: no square root
        answer: sigma / n
        feedback: It is the variance that is divided by $n$.
solution_figures:
  both:
    kind: bars
    labels: "['1', '1.5', '2', '2.5', '3']"
    y: '[[p[0], 0, p[1], 0, p[2]], pair]'
    groups: "['One value', 'Mean of two']"
    y_label: Probability
    alt: >-
      One value is 1, 2 or 3, with probabilities {{ p | series }}. The mean of two can also be 1.5 or 2.5,
      and is less often 1 or 3.
