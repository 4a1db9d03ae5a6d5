title: Is another predictor worth it?
skills: [adjusted-r2]
sections: [openintro 9.2]
stories:
  - {cases: houses, y_is: sale price, terms: [floor area, lot size, age, distance to a school]}
  - {cases: runners, y_is: marathon time, terms: [weekly mileage, age, resting pulse, hours of sleep]}
  - {cases: bakeries, y_is: weekly sales, terms: [foot traffic, opening hours, number of seats, years in business]}
params:
  n: draw.integer(14, 32)
  useful: draw.integer(1, 4)
  # A predictor raises adjusted R² if it explains more than 1/df of what is left.
  kept: '[1 - (draw.uniform(1.8, 5) if k <= useful else draw.uniform(0.1, 0.6)) / (n - k) for k in [2, 3, 4]]'
  first: draw.uniform(0.35, 0.75)
  r2: round(array([1 - first * prod([1] + list(kept[:k])) for k in range(4)]), 3)
  asked: draw.integer(2, 4)
  other_n: draw.integer(15, 40)
  other_k: draw.integer(3, 7)
  total: draw.step(40, 400, 0.1)
  left: round(total * draw.uniform(0.2, 0.6), 1)
working:
  ks: array([1, 2, 3, 4])
  scores: 1 - (1 - r2) * (n - 1) / (n - ks - 1)
require:
  - sorted(scores)[3] - sorted(scores)[2] > 0.004 and min(diff(r2)) > 0
  - min(scores) > 0.05 and from_variances > 0.05
prompt: |
  Four models predict the {{ y_is }} of the same {{ n }} {{ cases }}. Each has an intercept, and each adds one numerical
  predictor to the model before it.

  {{ table(['Predictors', '$R^2$'], zip([terms[0] | capitalize, 'Also ' ~ terms[1], 'Also ' ~ terms[2], 'Also ' ~ terms[3]], r2), ['Model 1', 'Model 2', 'Model 3', 'Model 4']) }}
parts:
  adjusted:
    points: 3
    ask: Find the adjusted $R^2$ of model {{ asked }}.
    answer: scores[asked - 1]
    tolerance: {decimals: 3}
    mistakes:
      - name: plain R²
        answer: r2[asked - 1]
        feedback: That is $R^2$ before it is adjusted for the number of predictors.
      - name: n − k for n − k − 1
        answer: 1 - (1 - r2[asked - 1]) * (n - 1) / (n - asked)
        feedback: The intercept uses up a degree of freedom too.
        credit: 0.5
      - name: R² scaled
        answer: r2[asked - 1] * (n - asked - 1) / (n - 1)
        feedback: The adjustment enlarges the share that is *not* explained. It does not scale $R^2$ itself.
  best:
    kind: choice
    points: 2
    ask: Which of the four models is best by adjusted $R^2$?
    shuffle: false
    options:
      one: {text: Model 1, feedback: The smallest model wins only if no added predictor makes up for its penalty. Work out all four values.}
      two: {text: Model 2, feedback: Work out all four values. Each model has its own number of predictors.}
      three: {text: Model 3, feedback: Work out all four values. Each model has its own number of predictors.}
      four: {text: Model 4, feedback: 'Plain $R^2$ never falls when a predictor is added, so it cannot decide. Work out all four adjusted values.'}
    answer: '[one, two, three, four][argmax(scores)]'
  needed:
    points: 2
    ask: A fifth predictor is added to model 4. What plain $R^2$ would give the new model the same adjusted $R^2$ as model 4?
    answer: 1 - (1 - r2[3]) * (n - 6) / (n - 5)
    tolerance: {decimals: 3}
    mistakes:
      - name: no penalty
        answer: r2[3]
        feedback: With the same $R^2$ and one more predictor, the adjusted value would fall.
      - name: adjusted value given
        answer: scores[3]
        feedback: That is the adjusted value to be matched. Now solve for the plain $R^2$ with five predictors.
        credit: 0.25
  from_variances:
    points: 3
    ask: >-
      Another study fits {{ other_k }} predictors to {{ other_n }} {{ cases }}. The variance of the response is {{ total }}, and the variance of the residuals is
      {{ left }}, both with the divisor $n - 1$. Find its adjusted $R^2$.
    answer: 1 - left / total * (other_n - 1) / (other_n - other_k - 1)
    tolerance: {decimals: 3}
    mistakes:
      - name: plain R²
        answer: 1 - left / total
        feedback: That is $R^2$ before it is adjusted for the number of predictors.
        credit: 0.25
      - name: n − k for n − k − 1
        answer: 1 - left / total * (other_n - 1) / (other_n - other_k)
        feedback: The intercept uses up a degree of freedom too.
        credit: 0.5
      - name: share left over
        answer: left / total * (other_n - 1) / (other_n - other_k - 1)
        feedback: That is the adjusted share that the model does not explain.
        credit: 0.5
solution_figures:
  both:
    kind: scatter
    x: concat(ks, ks)
    y: concat(r2, scores)
    groups: "['R²'] * 4 + ['Adjusted R²'] * 4"
    x_label: Number of predictors
    alt: Plain R² rises with every predictor. Adjusted R² is highest at {{ argmax(scores) + 1 }}.
examples:
  # R's lm(mpg ~ wt + hp + factor(cyl), mtcars) has R² 0.8572 and adjusted R² 0.8361.
  - params: {n: 32, r2: [0.7528, 0.8268, 0.84, 0.8572], asked: 4}
    answers: {adjusted: 0.836, best: four}
