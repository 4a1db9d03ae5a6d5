title: Variance and standard deviation
skills: [variance]
sections: [openintro 3.4, mit 6]
stories:
  - {what: the number of reservations canceled at a restaurant in one evening}
  - {what: the number of emergency calls that a plumber gets in one weekend}
  - {what: the number of points that a player wins in one round of a game}
params:
  x: sorted(draw.sample(range(0, 10), 4))
  p: (1 + draw.multinomial(16, draw.uniform(0.2, 3, 4))) / 20
  a: draw.step(15, 90, 5)
  b: draw.step(50, 300, 10)
  other_mean: draw.step(1.5, 6, 0.1)
  other_sd: draw.step(1.2, 3, 0.1)
prompt: |
  Let $X$ be {{ what }}. It has this distribution.

  {{ table(['$x$'] + x | list, [['$P(X = x)$'] + p | fixed(2) | list]) }}
parts:
  mu:
    points: 2
    ask: Find $E[X]$.
    answer: expectation(x, p)
    mistakes:
      - name: unweighted mean
        answer: mean(x)
        feedback: Weight each value by its probability.
  square:
    points: 2
    ask: Find $E[X^2]$.
    answer: expectation(x ** 2, p)
    mistakes:
      - name: square of the mean
        answer: expectation(x, p) ** 2
        feedback: That is $(E[X])^2$. Square each value first, and then weight it.
      - name: probabilities squared too
        answer: sum((x * p) ** 2)
        feedback: Square the values, but not their probabilities.
  var:
    ask: Find $\operatorname{Var}(X)$.
    possible: var > 0
    answer: dot((x - mu) ** 2, p)
    also: [square - mu ** 2]
    mistakes:
      - name: second moment
        answer: expectation(x ** 2, p)
        feedback: That is $E[X^2]$. A variance is measured from the mean.
      - name: SD for variance
        answer: sqrt(law_variance(x, p))
        feedback: That is the standard deviation.
        credit: 0.5
  scaled:
    points: 0.5
    ask: Let $Y = {{ a }}X + {{ b }}$. Find the standard deviation of $Y$.
    answer: a * sqrt(var)
    mistakes:
      - name: variance for SD
        answer: a ** 2 * var
        feedback: That is the variance of $Y$.
        credit: 0.5
      - name: constant added
        answer: a * sqrt(var) + b
        feedback: Adding a constant moves every value alike. Does that change their spread?
      - name: factor not squared
        answer: sqrt(a * var)
        feedback: A factor scales the SD by itself, and the variance by its square.
  recovered:
    points: 2
    ask: Another random variable, $W$, has mean {{ other_mean }} and standard deviation {{ other_sd }}. Find $E[W^2]$.
    answer: other_sd ** 2 + other_mean ** 2
    mistakes:
      - name: square of the mean
        answer: other_mean ** 2
        feedback: That is $(E[W])^2$. The two are equal only when $W$ does not vary.
      - name: SD for variance
        answer: other_sd + other_mean ** 2
        feedback: You were given a standard deviation. Which measure of spread is linked to $E[W^2]$?
        credit: 0.5
      - name: mean not squared
        answer: other_sd ** 2 + other_mean
        feedback: Write the variance in terms of $E[W^2]$ and $E[W]$. What happens to the mean there?
        credit: 0.25
solution_figures:
  tickets:
    kind: dots
    values: '[v for v, w in zip(x, p) for each in range(round(20 * w))]'
    mark: mu
    x_label: Value of X
    alt: Twenty dots, piled at the four values in proportion to their probabilities. A line marks the mean, {{ mu }}.
examples:
  - params: {x: [0, 1, 2, 5], p: [0.25, 0.25, 0.25, 0.25], a: 20, b: 100, other_mean: 4, other_sd: 3}
    answers: {mu: 2, square: 7.5, var: 3.5, scaled: 37.417, recovered: 25}
