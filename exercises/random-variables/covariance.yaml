title: Covariance from a joint pmf
skills: [covariance]
sections: [mit 14]
stories:
  - {x_is: the number of drinks in an order, y_is: the number of desserts}
  - {x_is: the number of late trains on a commuter's day, y_is: the number of missed meetings}
  - {x_is: the number of children in a household, y_is: the number of dogs}
params:
  case: draw.choice(['related', 'balanced', 'product'], weights=[8, 1, 1])
  free: (1 + draw.multinomial(44, draw.uniform(0.1, 3, 6))).reshape(3, 2) / 50
  edge: draw.integer(2, 11, 2)
  middle: draw.integer(1, 49 - 2 * sum(edge))
  even: array([edge, [middle, 50 - 2 * sum(edge) - middle], edge]) / 50
  share: draw.step(0.2, 0.8, 0.1)
  apart: outer(1 + draw.multinomial(7, [1, 1, 1]), [1 - share, share]) / 10
  joint: free if case == 'related' else even if case == 'balanced' else apart
  variances: '[draw.step(0.3, 0.8, 0.01), draw.step(0.12, 0.25, 0.01)]'
  link: round(draw.choice([-1, 1]) * draw.uniform(0.15, 0.6) * sqrt(prod(variances)), 2)
  turn: draw.choice([-1, 1])
working:
  mean_x: expectation([0, 1, 2], sum(joint, 1))
  mean_y: sum(joint, 0)[1]
  gap: max(abs(joint - outer(sum(joint, 1), sum(joint, 0))).flatten())
  share_y: joint[:, 1] / sum(joint, 1)
require:
  - case != 'related' or abs(cov) > 0.02
  - case != 'balanced' or gap > 0.02
prompt: |
  Let $X$ be {{ x_is }}, and $Y$ {{ y_is }}. The table gives their joint pmf.

  {{ table(['$Y = 0$', '$Y = 1$'], joint | fixed(2), ['$X = 0$', '$X = 1$', '$X = 2$']) }}
parts:
  means:
    kind: table
    points: 3
    ask: Find the two means.
    rows: ['$E[X]$', '$E[Y]$']
    answer: '[mean_x, mean_y]'
  mixed:
    points: 2
    ask: Find $E[XY]$.
    answer: joint[1, 1] + 2 * joint[2, 1]
    mistakes:
      - name: product of the means
        answer: mean_x * mean_y
        when: case == 'related'
        feedback: >-
          $E[XY] = E[X]E[Y]$ only when the covariance is 0. Sum $xy\,P(x, y)$ over the cells.
  cov:
    points: 0.5
    ask: Find $\operatorname{Cov}(X, Y)$.
    tolerance: {decimals: 4}
    answer: mixed - means[0] * means[1]
    mistakes:
      - name: E[XY] alone
        answer: mixed
        feedback: That is $E[XY]$. A covariance is measured from the two means.
  verdict:
    kind: choice
    points: 0.5
    ask: Which describes $X$ and $Y$?
    options:
      positive:
        text: Positively correlated, and not independent
        feedback: That needs a covariance above 0.
      negative:
        text: Negatively correlated, and not independent
        feedback: That needs a covariance below 0.
      balanced:
        text: Uncorrelated with each other, but not independent
        feedback: That needs a covariance of 0, and a cell that is not its row total times its column total.
      product:
        text: Uncorrelated with each other, and independent
        feedback: That needs every cell to be its row total times its column total. A covariance of 0 is not enough.
    answer: positive if cov > 0.00001 else negative if cov < -0.00001 else balanced if gap > 0.00001 else product
  combined:
    points: 2
    ask: >-
      In a different population, the same two variables have $\operatorname{Var}(X) = {{ variances[0] }}$,
      $\operatorname{Var}(Y) = {{ variances[1] }}$ and $\operatorname{Cov}(X, Y) = {{ link }}$. Find
      $\operatorname{Var}(X {{ '+' if turn > 0 else '-' }} Y)$ there.
    answer: sum(variances) + 2 * turn * link
    mistakes:
      - name: independence assumed
        answer: sum(variances)
        feedback: Variances simply add only when the covariance is 0.
      - name: factor 2 lost
        answer: sum(variances) + turn * link
        feedback: Expand the square of a sum or a difference. How many times does the cross term appear?
        credit: 0.5
      - name: sign of the covariance
        answer: sum(variances) - 2 * turn * link
        feedback: Check the sign of the covariance term. Do the two variables move this quantity in the same direction?
        credit: 0.25
solution_figures:
  trend:
    kind: bars
    labels: ['X = 0', 'X = 1', 'X = 2']
    y: share_y
    y_label: Chance that Y = 1, given X
    alt: Given that X is 0, 1 and 2, the chance that Y is 1 is {{ share_y | fixed(2) | series }}.
examples:
  - params: {case: related, joint: [[0.3, 0.1], [0.2, 0.2], [0.1, 0.1]], variances: [0.5, 0.2], link: 0.1, turn: -1}
    answers: {means: [0.8, 0.4], mixed: 0.4, cov: 0.08, verdict: positive, combined: 0.5}
