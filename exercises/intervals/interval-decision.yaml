title: Deciding from an interval
skills: [ci-decision]
stories:
  - {what: mean battery life, unit: hours, groups: [Brand A, Brand B], low: 30, high: 60}
  - {what: mean commute, unit: minutes, groups: [Northside, Southside], low: 25, high: 45}
params:
  level: draw.choice([0.9, 0.95, 0.99])
  center: draw.step(low, high, 0.1)
  margins: draw.step(1.5, 3, 0.1, 2)
  apart: draw.choice([true, false])
  other: round(center + draw.choice([-1, 1]) * sum(margins) * (draw.uniform(1.15, 1.6) if apart else draw.uniform(0.2, 0.6)), 1)
  inside: draw.choice([true, false])
  claim: round(center + draw.choice([-1, 1]) * margins[0] * (draw.uniform(0.2, 0.8) if inside else draw.uniform(1.2, 1.6)), 1)
  alpha: draw.choice([0.2, 0.15, 0.005, 0.002])
require:
  # The interval must settle the test: a stricter test for a value inside, a laxer one outside.
  - alpha <= 1 - level if inside else alpha >= 1 - level
prompt: |
  Independent random samples give these {{ level | percent }} confidence intervals for the
  {{ what }}, in {{ unit }}: from {{ center - margins[0] }} to {{ center + margins[0] }} for
  {{ groups[0] }}, and from {{ other - margins[1] }} to {{ other + margins[1] }} for
  {{ groups[1] }}.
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
      Test the claim that the {{ what }} of {{ groups[0] }} is {{ claim }}, two-sided, at the
      significance level {{ alpha }}. What do you conclude?
    options:
      reject:
        text: 'Reject the claim: the data speak against it.'
        feedback: Is {{ claim }} in the interval? A stricter test goes with a wider interval.
      keep:
        text: 'Do not reject it: the data are compatible with it.'
        feedback: Is {{ claim }} in the interval? A laxer test goes with a narrower interval.
      proved:
        text: 'Accept the claim: the data prove that it is right.'
        feedback: An interval holds many values, and proves none of them.
    answer: keep if inside else reject
  compare:
    kind: choice
    ask: What do the intervals say about the two population means?
    options:
      differ:
        text: There is good evidence that they differ.
        feedback: Look at how far the intervals overlap.
      unclear:
        text: They may be equal, and they may differ.
        feedback: Is any value plausible for both?
      equal:
        text: There is good evidence that they are equal.
        feedback: Failing to show a difference does not show that there is none.
    answer: differ if apart else unclear
