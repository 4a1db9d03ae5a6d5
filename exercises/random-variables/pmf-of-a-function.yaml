title: A pmf, and the pmf of a function
skills: [pmf]
sections: [mit 6]
stories:
  - {what: the number of days by which a delivery misses its promised date (negative if early)}
  - {what: a golfer's score on a hole relative to par}
  - {what: the error of a temperature forecast in whole degrees}
params:
  w: draw.sample(range(1, 16), 5)
  k: draw.choice([-2, -1, 1, 2])
working:
  total: sum(w)
prompt: |
  Let $X$ be {{ what }}. Its probabilities are proportional to the weights below:
  $P(X = x) = c \times \text{weight}$.

  {{ table(['$x$', '−2', '−1', '0', '1', '2'], [['weight'] + w | list]) }}
parts:
  c:
    points: 2
    ask: Find $c$.
    answer: 1 / total
    mistakes:
      - name: not inverted
        answer: total
        feedback: That is the total weight. What must the probabilities add up to?
      - name: equal shares
        answer: 0.2
        feedback: There are five values, but they do not have equal weights.
  squared:
    kind: table
    points: 1.5
    ask: Let $Y = X^2$. Find the probability mass function (pmf) of $Y$.
    cells: probability
    rows: ['$P(Y = 0)$', '$P(Y = 1)$', '$P(Y = 4)$']
    answer: c * array([w[2], w[1] + w[3], w[0] + w[4]])
    mistakes:
      - name: equal values not merged
        answer: c * w[2:]
        feedback: More than one value of $X$ has this square.
      - name: probabilities squared
        answer: (c * array([w[2], w[1] + w[3], w[0] + w[4]])) ** 2
        feedback: It is the values that are squared, not their probabilities.
  back:
    kind: probability
    points: 3
    ask: Given that $Y = {{ k * k }}$, find the probability that $X = {{ k }}$.
    answer: w[2 + k] / (w[2 + k] + w[2 - k])
    mistakes:
      - name: signs taken as equally likely
        answer: 0.5
        feedback: Two values of $X$ have this square, but their weights are not equal.
      - name: condition ignored
        answer: w[2 + k] / total
        feedback: That is $P(X = {{ k }})$ before you know $Y$. Which values of $X$ are still possible?
solution_figures:
  merged:
    kind: bars
    labels: ['Y = 0', 'Y = 1', 'Y = 4']
    y: '[c * w[2:], [0, c * w[1], c * w[0]]]'
    groups: ['From X ≥ 0', 'From X < 0']
    stacked: true
    y_label: Probability
    alt: The pmf of Y. The bar for 1 stacks the chances that X is 1 and −1, and the bar for 4 stacks those of 2 and −2.
examples:
  - params: {w: [1, 2, 3, 6, 8], k: -1}
    answers: {c: 0.05, squared: [0.15, 0.4, 0.45], back: 0.25}
