title: A permutation test
skills: [permutation-test]
stories:
  - {units: seedlings, treatment: a new fertilizer, outcome: height in centimeters, typical: 30}
  - {units: volunteers, treatment: a memory course, outcome: number of words recalled, typical: 24}
params:
  treated: round(draw.normal(typical + draw.uniform(1, 5), 5, draw.integer(7, 10)))
  control: round(draw.normal(typical, 5, draw.integer(7, 10)))
  reps: 10000
require:
  - effect > 1 and 0.01 < p_value < 0.3
prompt: |
  In an experiment, {{ len(treated) }} of {{ len(treated) + len(control) }} {{ units }} were
  chosen at random to get {{ treatment }}. The data give each one's {{ outcome }}.
data: [treated, control]
parts:
  effect:
    ask: Find the treated group's mean minus the control group's.
    tolerance: {decimals: 2}
    answer: mean(treated) - mean(control)
    mistakes:
      - name: groups reversed
        answer: mean(control) - mean(treated)
        feedback: Subtract the control group's mean from the treated group's.
        credit: 0.5
  p_value:
    kind: probability
    points: 3
    ask: >-
      Use software to shuffle the group labels {{ reps | thousands }} times. Estimate the p-value
      against the alternative that the treatment **raises** the mean. Any random seed will do.
    answer: permutation_test(treated, control, reps, 'upper').p_value
    mistakes:
      - name: wrong tail
        answer: permutation_test(treated, control, reps, 'lower').p_value
        feedback: >-
          Count the shuffles whose difference is at least the observed one, with the groups
          subtracted in the same order.
        credit: 0.5
      - name: two-sided
        answer: permutation_test(treated, control, reps, 'both').p_value
        feedback: This alternative points in one direction only.
        credit: 0.5
      - name: labels moved with their values
        answer: 1
        feedback: >-
          Every shuffle gave the observed difference. Shuffle the labels while the values stay
          put.
