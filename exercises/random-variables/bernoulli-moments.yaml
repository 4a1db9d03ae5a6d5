title: A yes-or-no variable, in symbols
skills: [bernoulli]
sections: [mit 7]
stories:
  - {event: a seed sprouts}
  - {event: a visitor clicks on an advertisement}
  - {event: a penalty kick scores}
params:
  win: draw.integer(2, 12)
  loss: draw.integer(1, 9)
  n: draw.integer(5, 60)
prompt: |
  Let $X = 1$ if {{ event }}, which has probability $p$, and $X = 0$ otherwise. A bet pays
  $W = {{ win }}$ if $X = 1$, and $W = -{{ loss }}$ if $X = 0$.
parts:
  payoff:
    kind: expression
    ask: Find $E[W]$ as a function of $p$.
    variables: {p: [0, 1]}
    answer: (win + loss) * p - loss
    mistakes:
      - name: loss left out
        answer: win * p
        feedback: The other outcome has a value too.
      - name: loss as a gain
        answer: win * p + loss * (1 - p)
        feedback: When $X = 0$, the value of $W$ is negative.
  spread:
    kind: expression
    ask: Find $\operatorname{Var}(W)$ as a function of $p$.
    variables: {p: [0, 1]}
    answer: (win + loss) ** 2 * p * (1 - p)
    mistakes:
      - name: variance of X
        answer: p * (1 - p)
        feedback: That is the variance of $X$. How far apart are the two values of $W$?
        credit: 0.25
      - name: factor not squared
        answer: (win + loss) * p * (1 - p)
        feedback: A variance scales with the square of a factor.
        credit: 0.5
      - name: SD for variance
        answer: (win + loss) * sqrt(p * (1 - p))
        feedback: That is the standard deviation.
        credit: 0.5
      - name: second moment
        answer: win ** 2 * p + loss ** 2 * (1 - p)
        feedback: That is $E[W^2]$. Take off the square of the mean.
  average:
    kind: expression
    ask: >-
      Find the standard deviation of the mean of {{ n }} independent copies of $X$, as a function
      of $p$.
    variables: {p: [0, 1]}
    answer: sqrt(p * (1 - p) / n)
    mistakes:
      - name: variance for SD
        answer: p * (1 - p) / n
        feedback: That is the variance.
        credit: 0.5
      - name: n outside the root
        answer: sqrt(p * (1 - p)) / n
        feedback: It is the variance that is divided by {{ n }}.
      - name: p as the variance
        answer: sqrt(p / n)
        feedback: $p$ is $E[X^2]$. The variance is smaller.
solution_figures:
  spread_by_p:
    kind: density
    x: [0, 1]
    y: x * (1 - x)
    x_label: p
    y_label: Variance of X
    alt: The variance of X against p. It is 0 at both ends, and peaks at 0.25 when p is 0.5.
