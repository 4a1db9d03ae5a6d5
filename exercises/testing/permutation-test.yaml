title: A permutation test
skills: [permutation-test]
sections: [data8 12.1]
stories:
  - {units: online shoppers, treatment: a coupon, outcome: amount spent, unit: dollars, typical: 45}
  - {units: new users of an app, treatment: a daily reminder, outcome: time in the app, unit: minutes, typical: 60}
  - {units: past donors, treatment: a handwritten letter, outcome: donation, unit: dollars, typical: 50}
params:
  # A few very large values keep the shuffled differences far from a bell curve, and so from a t test.
  treatment_group: >-
    draw.shuffle(round(concat(draw.lognormal(typical * draw.uniform(0.9, 1.7), 0.5, draw.integer(6, 9)),
    typical * draw.uniform(6, 12))))
  control_group: round(draw.lognormal(typical, 0.5, draw.integer(7, 10)))
  reps: 10000
  alpha: draw.choice([0.05, 0.1])
working:
  welch: >-
    two_sample_t(mean(treatment_group), sd(treatment_group), len(treatment_group),
    mean(control_group), sd(control_group), len(control_group), 'upper',
    lookup='software', two_sample_df='welch')
  pooled: >-
    two_sample_t(mean(treatment_group), sd(treatment_group), len(treatment_group),
    mean(control_group), sd(control_group), len(control_group), 'upper',
    lookup='software', two_sample_df='pooled')
require:
  - effect > 1 and 0.01 < p_value < 0.4
prompt: |
  In an experiment with {{ len(treatment_group) + len(control_group) }} {{ units }},
  {{ len(treatment_group) }} were chosen at random to get {{ treatment }}. The others were the control
  group. The data give each person's {{ outcome }}, in {{ unit }}.
data: [treatment_group, control_group]
parts:
  effect:
    points: 2
    ask: Find the treatment group's mean minus the control group's mean, in {{ unit }}.
    tolerance: {decimals: 2}
    answer: mean(treatment_group) - mean(control_group)
    mistakes:
      - name: groups reversed
        answer: mean(control_group) - mean(treatment_group)
        feedback: Subtract the control group's mean from the treatment group's.
        credit: 0.5
  p_value:
    kind: probability
    points: 4
    ask: >-
      Use software to shuffle the group labels {{ reps | thousands }} times, with the difference of
      the means as the statistic. Estimate the p-value against the alternative that the treatment
      **raises** the mean. Any random seed will do.
    answer: permutation_test(treatment_group, control_group, reps, 'upper').p_value
    # Comparing with a rounded difference can lose the shuffles that tie with the observed one.
    also: ["simulated_p_value(1 - permutation_test(treatment_group, control_group, reps, 'lower').p_value, reps)"]
    mistakes:
      - name: t test
        answer: welch.p_value
        feedback: >-
          That is the p-value of a t test, which needs a bell curve. These small groups have an
          outlier, so shuffle the labels instead.
      - name: pooled t test
        answer: pooled.p_value
        feedback: That is the p-value of a pooled t test, which needs a bell curve. Shuffle the labels instead.
      - name: normal curve
        answer: 1 - normal_cdf(welch.statistic, lookup='software')
        feedback: That is an area under the normal curve. Count your shuffles instead.
      - name: wrong tail
        answer: permutation_test(treatment_group, control_group, reps, 'lower').p_value
        feedback: >-
          Count the shuffles whose difference is at least the observed one, with the groups
          subtracted in the same order.
        credit: 0.5
      - name: doubled
        answer: simulated_p_value(min(1, 2 * permutation_test(treatment_group, control_group, reps, 'upper').p_value), reps / 2)
        feedback: That is a two-sided p-value. This alternative points in one direction only.
        credit: 0.5
      - name: labels moved with their values
        answer: 1
        feedback: >-
          Every shuffle gave the observed difference. Shuffle the labels, and leave the values
          where they are.
  conclusion:
    kind: choice
    points: 1.5
    ask: What do you conclude at the {{ alpha | percent }} significance level?
    options:
      raises:
        text: There is enough evidence that the treatment raises the mean.
        feedback: That needs a p-value of at most {{ alpha }}.
      unclear:
        text: There is too little evidence that the treatment raises the mean.
        feedback: That is the conclusion for a p-value above {{ alpha }}.
    answer: raises if p_value <= alpha else unclear
solution_figures:
  groups:
    kind: dots
    values: '[treatment_group, control_group]'
    labels: "['Treatment', 'Control']"
    x_label: '{{ outcome | capitalize }} ({{ unit }})'
    alt: >-
      Dot plots of the two groups. In the treatment group, {{ max(treatment_group) }} lies far above the
      other values.
