title: Estimand, estimator, estimate
skills: [estimand-estimator]
sections: [openintro 5.1, ap 3.1]
stories:
  - {who: A dairy, units: cows, herd: cows on its farms, quantity: daily milk yield, unit: liters, low: 22, high: 34}
  - {who: A library, units: loans, herd: loans made last year, quantity: length, unit: days, low: 11, high: 24}
  - {who: A city, units: streetlights, herd: streetlights in the city, quantity: age, unit: years, low: 6, high: 19}
params:
  n: draw.step(30, 120, 5)
  value: draw.step(low, high, 0.1)
  truth: round(value + draw.choice([-1, 1]) * draw.step(0.2, 1.8, 0.1), 1)
  statistic: draw.choice(['mean', 'median'])
  order: draw.shuffle(['estimand', 'estimator', 'estimate'])
  change: draw.choice(['sample', 'rule', 'question', 'place'])
  other: "'median' if statistic == 'mean' else 'mean'"
prompt: |
  {{ who }} wants to know the {{ statistic }} {{ quantity }} of all the {{ herd }}. It picks
  {{ n }} {{ units }} at random and computes their {{ statistic }}, which is {{ value }}
  {{ unit }}.
parts:
  first:
    kind: choice
    ask: Which is the {{ order[0] }}?
    options:
      estimand: {text: 'The {{ statistic }} {{ quantity }} of all the {{ herd }}', feedback: 'That is the estimand, the quantity that we want to know.'}
      estimator: {text: 'The rule "take the {{ statistic }} of the {{ units }} in the sample"', feedback: 'That is the estimator, a rule that could be applied to any sample.'}
      estimate: {text: 'The result of {{ value }} {{ unit }} from these {{ units }}', feedback: 'That is the estimate, which the rule gave on this one sample.'}
    answer: order[0]
  nature:
    kind: choice
    ask: >-
      Which describes the {{ order[1] }}?
    options:
      varies: {text: 'It is random, with a distribution over all possible samples.', feedback: 'That describes the estimator: each sample gives the rule a different input.'}
      hidden: {text: 'It is one fixed number, still unknown after the study.', feedback: 'That describes the estimand: only measuring the whole population would reveal it.'}
      found: {text: 'It is one fixed number, first known after the study.', feedback: 'That describes the estimate: it is computed from the data in hand.'}
    answer: varies if order[1] == 'estimator' else hidden if order[1] == 'estimand' else found
  changed:
    kind: choice
    ask: >-
      A second analyst
      {% if change == 'sample' %}has the same goal and uses the same rule, but draws a new sample of {{ n }} {{ units }}.
      {% elif change == 'rule' %}has the same goal and the same data, but drops the two largest values before computing the {{ statistic }}.
      {% elif change == 'place' %}wants the {{ statistic }} {{ quantity }} of the {{ units }} somewhere else, and uses the same rule on a sample from there.
      {% else %}wants the {{ other }} of the population instead, and computes the {{ other }} of the same data.
      {% endif %}The result is not {{ value }}. What has changed?
    shuffle: false
    options:
      result_only: {text: Only the estimate, feedback: That happens when the same rule is applied to new data for the same goal.}
      rule_too: {text: 'The estimate and the estimator, but not the estimand', feedback: That happens when a new rule is used for the same goal.}
      goal_too: {text: 'The estimate and the estimand, but not the estimator', feedback: That happens when the same rule is used for a new goal.}
      all_three: {text: 'The estimate, the estimator and the estimand', feedback: That happens when both the goal and the rule are new.}
    answer: >-
      result_only if change == 'sample' else rule_too if change == 'rule'
      else goal_too if change == 'place' else all_three
  error:
    points: 2
    ask: >-
      Later, all the {{ herd }} are measured, and their {{ statistic }} is {{ truth }} {{ unit }}. For
      the first study, find the estimate minus the estimand, in {{ unit }}.
    answer: value - truth
    mistakes:
      - name: estimate and estimand swapped
        answer: truth - value
        feedback: The estimate comes from the sample, and the estimand belongs to the population.
