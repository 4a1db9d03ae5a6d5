title: Estimand, estimator, estimate
skills: [estimand-estimator]
stories:
  - {who: A dairy, units: cows, herd: cows on its farms, quantity: daily milk yield, unit: liters, low: 22, high: 34}
  - {who: A library, units: loans, herd: loans made last year, quantity: length, unit: days, low: 11, high: 24}
  - {who: A city, units: streetlights, herd: streetlights in the city, quantity: age, unit: years, low: 6, high: 19}
params:
  n: draw.step(30, 120, 5)
  value: draw.step(low, high, 0.1)
  statistic: draw.choice(['mean', 'median'])
  order: draw.shuffle(['estimand', 'estimator', 'estimate'])
  trait: draw.choice(['random', 'unknown', 'known'])
prompt: |
  {{ who }} wants to know the {{ statistic }} {{ quantity }} of all the {{ herd }}. It picks
  {{ n }} {{ units }} at random and computes their {{ statistic }}, which comes to {{ value }}
  {{ unit }}.
parts:
  first:
    kind: choice
    ask: Which is the {{ order[0] }}?
    options: &things
      estimand: {text: 'The {{ statistic }} {{ quantity }} of all the {{ herd }}', feedback: That is the quantity that we want to know.}
      estimator: {text: 'The rule "take the {{ statistic }} of the sample"', feedback: That is the procedure. It could be applied to any sample.}
      estimate: {text: 'The figure of {{ value }} {{ unit }}', feedback: That is what the procedure gave on this one sample.}
      size: {text: 'The sample size of {{ n }} {{ units }}', feedback: That is part of the design.}
    answer: order[0]
  second:
    kind: choice
    ask: Which is the {{ order[1] }}?
    options: *things
    answer: order[1]
  nature:
    kind: choice
    ask: >-
      Which one
      {{ {'random': 'has a sampling distribution and a standard error', 'unknown': 'is a fixed number that stays unknown after the study', 'known': 'is a fixed number that is known once the study is done, but not before'}[trait] }}?
    options: *things
    answer: estimator if trait == 'random' else estimand if trait == 'unknown' else estimate
