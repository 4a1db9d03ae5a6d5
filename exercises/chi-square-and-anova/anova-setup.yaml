title: Setting up a comparison of several groups
skills: [anova-setup]
sections: [openintro 7.5, openstax 13.1]
stories:
  - {who: A gardener, items: plants, groups: fertilizers, response: height, scatter: 6}
  - {who: A teacher, items: students, groups: study methods, response: test score, scatter: 9}
  - {who: A doctor, items: patients, groups: exercise plans, response: recovery time, scatter: 5}
pools:
  claims:
    - {role: nothing_differs, text: All the population means are equal, why: 'The null hypothesis says that nothing differs, and it is about population means.'}
    - {role: nothing_differs, text: The true mean does not depend on the group, why: This is another way to say that all the population means are equal.}
    - {role: nothing_differs, text: No two population means differ, why: 'If no two differ, they are all equal.'}
    - {role: something_differs, text: Some population mean differs from another, why: One difference is all that the alternative claims.}
    - {role: something_differs, text: At least two population means differ, why: One difference is enough to make the null hypothesis false.}
    - {role: something_differs, text: The population means are not all equal, why: This is just the opposite of the null hypothesis.}
    - {role: sample, text: All the sample means are equal, why: The sample means are known. Hypotheses are about populations.}
    - {role: sample, text: At least two sample means differ, why: 'Sample means nearly always differ, if only by chance. Hypotheses are about populations.'}
    - {role: sample, text: The observed averages are not all equal, why: You can see this in the data. A hypothesis is about what you cannot see.}
    - {role: unused, text: All the population variances are equal, why: 'ANOVA assumes this. Despite its name, what it tests is the means.'}
    - {role: unused, text: Every population mean differs from every other, why: This says too much. The alternative holds even if just one mean differs.}
    - {role: unused, text: At least two population variances differ, why: 'ANOVA tests means, and it assumes that the variances are equal.'}
  findings:
    - {role: independence, text: Each subject was measured three times and counted as three, why: Values from one subject tend to be alike.}
    - {role: independence, text: The same subjects were used in every group, why: A subject's values in different groups are linked.}
    - {role: normality, text: The groups are small and strongly skewed, why: Small samples do not make up for strong skew.}
    - {role: normality, text: The groups are small and each has two far-apart peaks, why: A normal curve has one peak.}
    - {role: spread, text: One group's SD is five times another's, why: ANOVA pools the groups into one estimate of a common variance.}
    - {role: spread, text: The box plots are symmetric but one box is far longer than the rest, why: The length of a box shows the spread of its group.}
    - {role: fine, text: One group's mean is far above the others, why: 'That is what the test looks for, not something that it assumes.'}
    - {role: fine, text: The groups have 18 to 23 subjects each, why: The groups need not be the same size.}
params:
  k: draw.integer(3, 6)
  said: draw.sample(claims, 4)
  seen: draw.sample(findings, 3)
  alpha: draw.choice([0.01, 0.05, 0.1])
  p: round(alpha * draw.choice([draw.uniform(0.2, 0.8), draw.uniform(1.3, 4)]), 3)
  variances: round((scatter * draw.uniform(0.72, 1.35, k))**2, 1)
require:
  - 1.3 < max(variances) / min(variances)
prompt: |
  {{ who }} assigns {{ items }} at random to {{ k }} {{ groups }}, and records the {{ response }} of
  each. The groups will be compared by a one-way analysis of variance (ANOVA).
parts:
  roles:
    kind: match
    ask: What role does each statement have in this ANOVA?
    rows: ['{{ said[0].text }}', '{{ said[1].text }}', '{{ said[2].text }}', '{{ said[3].text }}']
    options:
      nothing_differs: The null hypothesis
      something_differs: The alternative hypothesis
      sample: Neither hypothesis, as it is about the samples
      unused: Neither hypothesis, though it is about the populations
    answer: '[each.role for each in said]'
    points: 2
  doubts:
    kind: match
    ask: Each line describes a different study. Which condition of ANOVA, if any, does it put in doubt?
    rows: ['{{ seen[0].text }}', '{{ seen[1].text }}', '{{ seen[2].text }}']
    options:
      independence: Independent observations
      normality: Nearly normal populations
      spread: Equal population variances
      fine: No condition is in doubt
    answer: '[each.role for each in seen]'
    points: 1.5
  ratio:
    ask: >-
      In the experiment with {{ k }} {{ groups }}, the sample variances are {{ variances | fixed(1) | series }}. A common check is that the
      largest standard deviation should be less than twice the smallest. Find the ratio of the largest standard deviation to the smallest.
    answer: sqrt(max(variances) / min(variances))
    points: 1.5
    mistakes:
      - {name: ratio of variances, answer: max(variances) / min(variances), credit: 0.25, feedback: 'That compares variances, and the check is about standard deviations.'}
      - {name: inverted, answer: sqrt(min(variances) / max(variances)), credit: 0.75, feedback: Put the largest on top.}
  conclusion:
    kind: choice
    ask: >-
      In that experiment, the conditions hold and the p-value is {{ p }}. What can you conclude at
      the {{ alpha | percent }} level?
    points: 1
    options:
      reject:
        text: There is good evidence that the true mean {{ response }} differs for some of the {{ groups }}.
        feedback: This needs a p-value below the significance level.
      keep:
        text: There is too little evidence that the true mean {{ response }} differs for any of the {{ groups }}.
        feedback: This needs a p-value above the significance level.
      every:
        text: There is good evidence that the true mean {{ response }} differs for every pair of {{ groups }}.
        feedback: One unusual group is enough to give a small p-value. ANOVA does not say which pairs differ.
      proved:
        text: There is good evidence that the true mean {{ response }} is the same for all of the {{ groups }}.
        feedback: A test cannot show that its null hypothesis is true. Small differences could go unnoticed.
      about_spread:
        text: There is good evidence that the true variance of {{ response }} differs for some of the {{ groups }}.
        feedback: ANOVA uses variances as a tool, but its hypotheses are about something else.
    answer: reject if p < alpha else keep
examples:
  - params: {k: 3, variances: [25, 16, 36], p: 0.02, alpha: 0.05}
    answers: {ratio: 1.5, conclusion: reject}
