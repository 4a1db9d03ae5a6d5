title: Deciding from an interval
skills: [ci-decision]
sections: [openintro 7.3, ap 4.8]
stories:
  - {what: mean battery life, unit: hours, groups: [Brand A, Brand B], low: 30, high: 60}
  - {what: mean commute, unit: minutes, groups: [Northside, Southside], low: 25, high: 45}
params:
  level: draw.choice([0.8, 0.85, 0.9, 0.92, 0.95, 0.98, 0.99])
  center: draw.step(low, high, 0.1)
  margins: draw.step(1.5, 3, 0.1, 2)
  side: draw.choice([-1, 0, 1])
  other: round(center + sqrt(sum(margins**2)) * (side * draw.uniform(1.15, 1.7) if side else draw.uniform(-0.8, 0.8)), 1)
  inside: draw.choice([true, false])
  claim: round(center + draw.choice([-1, 1]) * margins[0] * (draw.uniform(0.2, 0.8) if inside else draw.uniform(1.2, 1.6)), 1)
  # The interval settles a stricter test for a value inside it, and a laxer test for one outside.
  settled: draw.choice([true, true, false])
  alpha: draw.choice([a for a in [0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25] if (a < 1 - level if inside == settled else a > 1 - level)])
working:
  gap: center - other
  margin: sqrt(sum(margins**2))
require:
  - abs(gap) > 0.25
prompt: |
  Two large, independent random samples give these {{ level | percent }} confidence intervals for the
  {{ what }}, in {{ unit }}: from {{ center - margins[0] }} to {{ center + margins[0] }} for
  {{ groups[0] }}, and from {{ other - margins[1] }} to {{ other + margins[1] }} for
  {{ groups[1] }}. Each has the form estimate ± $z$ × SE.
figures:
  - kind: intervals
    low: array([center, other]) - margins
    high: array([center, other]) + margins
    labels: groups
    x_label: '{{ unit | capitalize }}'
    alt: The two intervals, drawn one above the other.
parts:
  matching:
    kind: probability
    ask: >-
      A two-sided test rejects exactly the values that lie outside such an interval. What is its
      significance level?
    answer: 1 - level
    mistakes:
      - name: one tail
        answer: (1 - level) / 2
        feedback: That is one tail. The test rejects on both sides.
      - name: level for alpha
        answer: level
        feedback: That is the confidence level. How often is a true value rejected?
  test:
    kind: choice
    ask: >-
      Someone claims that the {{ what }} for {{ groups[0] }} is {{ claim }} {{ unit }}. Use **only** the
      fact that this value is {{ 'inside' if inside else 'outside' }} the interval, and not how far it
      is from the ends. What does that fact tell you about a two-sided test of the claim at the
      significance level {{ alpha }}?
    options:
      reject:
        text: The test is sure to reject the claim.
        feedback: That needs a value outside the interval, and a significance level of {{ 1 - level }} or more.
      keep:
        text: The test is sure not to reject the claim.
        feedback: That needs a value inside the interval, and a significance level of {{ 1 - level }} or less.
      open:
        text: That fact alone does not settle the test.
        feedback: Would the interval that matches this test be wider or narrower? Could the value change sides?
    answer: open if not settled else keep if inside else reject
  difference:
    kind: interval
    points: 3
    ask: >-
      Give the {{ level | percent }} confidence interval for the difference in means, {{ groups[0] }}
      minus {{ groups[1] }}, in {{ unit }}.
    answer: '[gap - margin, gap + margin]'
    mistakes:
      - name: margins added
        answer: '[gap - sum(margins), gap + sum(margins)]'
        feedback: For independent samples, add the squares of the margins, then take the root.
        credit: 0.25
      - name: order reversed
        answer: '[-gap - margin, -gap + margin]'
        feedback: That is {{ groups[1] }} minus {{ groups[0] }}.
        credit: 0.5
  compare:
    kind: choice
    points: 0.5
    ask: At this confidence level, what do the data say about the two population means?
    options:
      first:
        text: There is good evidence that the mean is higher for {{ groups[0] }}.
        feedback: This needs an interval for the difference that lies entirely above 0.
      second:
        text: There is good evidence that the mean is higher for {{ groups[1] }}.
        feedback: This needs an interval for the difference that lies entirely below 0.
      unclear:
        text: There is no good evidence that either mean is higher.
        feedback: Check whether the interval for the difference contains 0. Overlap alone does not decide this.
    answer: first if difference[0] > 0 else second if difference[1] < 0 else unclear
solution_figures:
  claimed:
    kind: intervals
    low: '[center - margins[0]]'
    high: '[center + margins[0]]'
    labels: '[groups[0]]'
    mark: claim
    x_label: '{{ unit | capitalize }} (the line is the claim)'
    alt: >-
      The interval for {{ groups[0] }}, with a line at {{ claim }} that is {{ 'inside' if inside else
      'outside' }} it.
  against_zero:
    kind: intervals
    low: '[gap - margin]'
    high: '[gap + margin]'
    labels: "['Difference']"
    mark: 0
    x_label: '{{ groups[0] }} minus {{ groups[1] }} ({{ unit }})'
    alt: >-
      The interval for the difference {{ 'crosses' if compare == 'unclear' else 'does not reach' }} a line
      at 0.
