title: Two estimates of one quantity
skills: [se-mean, precision-drivers]
sections: [mit 14]
stories:
  - {who: laboratories, one: Laboratory, quantity: the amount of lead in one field's soil, units: parts per million, typical: 140}
  - {who: survey teams, one: Team, quantity: the mean depth of one lake, units: centimeters, typical: 620}
  - {who: inspectors, one: Inspector, quantity: the mean life of one model of battery, units: hours, typical: 310}
params:
  errors: round(draw.uniform(1.5, 12, 2), 1)
  values: round(typical * draw.uniform(0.9, 1.1) + errors * draw.normal(0, 1, 2), 1)
  given: draw.choice([0.2, 0.25, 0.3, 0.35, 0.4, 0.6, 0.65, 0.7, 0.75, 0.8])
working:
  v: errors ** 2
require:
  - 1.4 < max(errors) / min(errors) < 3
  # Neither earlier standard error may pass as the best one.
  - min(plain, mixed) > 1.025 * best
prompt: |
  Two {{ who }} each estimate {{ quantity }}, in {{ units }}. The estimates are independent, and
  neither is biased.

  {{ table(['Estimate', 'Standard error'], zip(values, errors), [one ~ ' 1', one ~ ' 2']) }}
parts:
  plain:
    ask: Find the standard error of the plain average of the two estimates, in {{ units }}.
    answer: sqrt(sum(v)) / 2
    points: 2
    mistakes:
      - name: standard errors averaged
        answer: sum(errors) / 2
        feedback: Independent errors partly cancel. Work with the variances.
      - name: weight not squared
        answer: sqrt(sum(v) / 2)
        feedback: Dividing a quantity by 2 divides its variance by 4.
        credit: 0.25
      - name: sum for average
        answer: sqrt(sum(v))
        feedback: That is the standard error of their sum.
        credit: 0.25
  mixed:
    ask: >-
      A report uses {{ given }} times the first estimate plus {{ 1 - given }} times the second. Find
      the standard error of that number, in {{ units }}.
    answer: sqrt(given ** 2 * v[0] + (1 - given) ** 2 * v[1])
    points: 2
    mistakes:
      - name: standard errors averaged
        answer: given * errors[0] + (1 - given) * errors[1]
        feedback: Standard errors do not add. Find the variance of each term first.
      - name: weights not squared
        answer: sqrt(given * v[0] + (1 - given) * v[1])
        feedback: Multiplying a quantity by $w$ multiplies its variance by $w^2$.
        credit: 0.25
  weight:
    ask: >-
      Now use $w$ times the first estimate plus $1 - w$ times the second. Which value of $w$ gives
      the smallest standard error?
    answer: v[1] / sum(v)
    possible: 0 < weight < 1
    points: 2
    mistakes:
      - name: weights by standard error
        answer: errors[1] / sum(errors)
        feedback: The more precise estimate does get more weight, but the weights depend on the variances.
        credit: 0.25
      - name: weights reversed
        answer: v[0] / sum(v)
        feedback: That gives more weight to the less precise estimate.
        credit: 0.25
  best:
    ask: Find the standard error with that value of $w$, in {{ units }}.
    answer: sqrt(weight ** 2 * v[0] + (1 - weight) ** 2 * v[1])
    mistakes:
      - name: the better estimate alone
        answer: min(errors)
        feedback: The less precise estimate still adds information, so the two together do better than either.
solution_figures:
  by_weight:
    kind: density
    x: '[0, 1]'
    y: sqrt(x ** 2 * v[0] + (1 - x) ** 2 * v[1])
    x_label: Weight w of the first estimate
    y_label: Standard error
    alt: >-
      The standard error is {{ errors[1] }} at w = 0 and {{ errors[0] }} at w = 1. It is lowest at w = {{
      weight | fixed(2) }}.
examples:
  - params: {errors: [3, 4], values: [100, 105], given: 0.2}
    answers: {plain: 2.5, mixed: 3.255764119, weight: 0.64, best: 2.4}
