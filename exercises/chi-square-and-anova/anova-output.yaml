title: Reading an ANOVA from R
skills: [anova-table, anova-setup]
sections: [openintro 7.5, openstax 13.3]
stories:
  - {who: A veterinarian, items: lambs, groups: diets, term: diet, y: gain, response: weight gain, units: pounds, typical: 32, scatter: 5}
  - {who: A sleep researcher, items: volunteers, groups: light levels, term: light, y: sleep, response: length of sleep, units: minutes, typical: 420, scatter: 28}
  - {who: A chemist, items: steel plates, groups: coatings, term: coating, y: loss, response: loss to rust, units: milligrams, typical: 60, scatter: 9}
params:
  k: draw.integer(3, 8)
  spread: scatter * draw.uniform(0.7, 1.4)
  size: draw.integer(6, 16)
  samples: '[round(draw.normal(typical + draw.normal(0, 1.3 * spread / sqrt(size)), spread, size + draw.integer(0, 2)), 1) for g in range(k)]'
  printout: r_anova_summary(samples, term)
  alpha: draw.choice([0.01, 0.05, 0.1])
working:
  fit: anova(samples)
  n: fit.df_within + k
require:
  - 0.001 < anova(samples).p_value < 0.4 and abs(anova(samples).p_value / alpha - 1) > 0.1
prompt: |
  {{ who }} assigns {{ items }} at random to several {{ groups }}, and records the {{ response }} of each,
  in {{ units }}. The conditions for ANOVA hold. R prints this table, in which `Residuals` is the
  variation within groups.

  ```
  > summary(aov({{ y }} ~ {{ term }}))
  {{ printout }}
  ```
parts:
  design:
    kind: table
    cells: count
    ask: How large was the experiment?
    rows: ['Number of {{ groups }}', 'Number of {{ items }} in all']
    answer: '[k, n]'
    points: 3
    mistakes:
      - name: degrees of freedom as counts
        answer: '[k - 1, n - k]'
        feedback: That is a number of degrees of freedom. How is it worked out from the counts?
      - name: total degrees of freedom
        answer: '[k, n - 1]'
        feedback: The two degrees of freedom add up to a little less than the sample size.
        credit: 0.5
  pooled:
    ask: >-
      ANOVA assumes that the {{ response }} has the same standard deviation in every group. Estimate that
      standard deviation, in {{ units }}.
    answer: sqrt(fit.ms_within)
    points: 3
    mistakes:
      - {name: variance for SD, answer: fit.ms_within, credit: 0.5, feedback: A mean square estimates a variance. One step is missing.}
      - {name: wrong row, answer: sqrt(fit.ms_between), feedback: 'That row measures how far apart the groups are. Which row measures the spread inside them?'}
      - {name: sum of squares, answer: sqrt(fit.ss_within), feedback: A sum of squares grows with the sample. Divide it by its degrees of freedom first.}
  share:
    kind: probability
    ask: What proportion of the total sum of squares comes from differences between the groups?
    answer: fit.ss_between / (fit.ss_between + fit.ss_within)
    points: 2
    mistakes:
      - name: divided by the residuals
        answer: min(fit.ss_between / fit.ss_within, 1)
        feedback: R prints no total. The row `Residuals` is only one part of it.
        credit: 0.25
      - name: mean squares
        answer: fit.ms_between / (fit.ms_between + fit.ms_within)
        feedback: Mean squares do not add up to a total. Use the column of sums.
  conclusion:
    kind: choice
    ask: What does the output show at the {{ alpha | percent }} significance level?
    points: 1.5
    options:
      reject:
        text: There is good evidence that the true mean {{ response }} differs for some of the {{ groups }}.
        feedback: This needs `Pr(>F)` to be below the significance level.
      keep:
        text: There is too little evidence that the true mean {{ response }} differs for any of the {{ groups }}.
        feedback: This needs `Pr(>F)` to be above the significance level.
      every:
        text: There is good evidence that the true mean {{ response }} differs for every pair of {{ groups }}.
        feedback: One unusual group is enough to give a small p-value. ANOVA does not say which pairs differ.
      variances:
        text: There is good evidence that the true variance of {{ response }} differs for some of the {{ groups }}.
        feedback: ANOVA uses variances as a tool, but its hypotheses are about something else.
    answer: reject if fit.p_value < alpha else keep
solution_figures:
  boxes:
    kind: dots
    values: samples
    labels: "['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'][:k]"
    x_label: '{{ response | capitalize }} ({{ units }})'
    alt: Dot plots of the {{ k }} groups. They overlap, and have about the same spread.
examples:
  # R's PlantGrowth data, for which summary(lm()) prints 0.6234 and 0.2641.
  - params:
      k: 3
      alpha: 0.05
      samples:
        - [4.17, 5.58, 5.18, 6.11, 4.50, 4.61, 5.17, 4.53, 5.33, 5.14]
        - [4.81, 4.17, 4.41, 3.59, 5.87, 3.83, 6.03, 4.89, 4.32, 4.69]
        - [6.31, 5.12, 5.54, 5.50, 5.37, 5.29, 4.92, 6.15, 5.80, 5.26]
    answers: {design: [3, 30], pooled: 0.6234, share: 0.2641, conclusion: reject}
