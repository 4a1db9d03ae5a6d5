title: Variance within and between groups
skills: [total-variance]
sections: [mit 13]
stories:
  - {unit: student, what: quiz score, first: the morning section, second: the evening section}
  - {unit: apple, what: diameter in millimeters, first: the old orchard, second: the new orchard}
  - {unit: commuter, what: travel time in minutes, first: the suburbs, second: the villages}
params:
  p: draw.step(0.2, 0.8, 0.05)
  m: draw.sample(range(55, 82), 2)
  s: draw.sample(range(4, 15), 2)
working:
  w: array([p, 1 - p])
  center: expectation(m, w)
require:
  - abs(m[0] - m[1]) >= 6
prompt: |
  A random {{ unit }} is from {{ first }} with probability {{ p }}, and otherwise from
  {{ second }}. Let $G$ be that group, and $X$ the {{ what }}. In {{ first }}, $X$ has mean
  {{ m[0] }} and SD {{ s[0] }}. In {{ second }}, it has mean {{ m[1] }} and SD {{ s[1] }}.
parts:
  within:
    points: 3
    ask: Find $E[\operatorname{Var}(X \mid G)]$.
    possible: within > 0
    answer: expectation(s ** 2, w)
    mistakes:
      - name: SDs for variances
        answer: expectation(s, w)
        feedback: You were given standard deviations. It is the variances that are averaged.
      - name: groups unweighted
        answer: mean(s ** 2)
        feedback: The two groups are not equally likely.
  between:
    points: 3
    ask: Find $\operatorname{Var}(E[X \mid G])$.
    possible: between > 0
    answer: law_variance(m, w)
    mistakes:
      - name: groups unweighted
        answer: law_variance(m, [0.5, 0.5])
        feedback: The two means are not equally likely.
      - name: second moment
        answer: expectation(m ** 2, w)
        feedback: Take off the square of the overall mean.
  total:
    points: 0.5
    ask: Find $\operatorname{Var}(X)$.
    answer: within + between
    mistakes:
      - name: within only
        answer: within
        feedback: Values also differ because the groups' means do.
      - name: between only
        answer: between
        feedback: Values also vary inside each group.
solution_figures:
  spreads:
    kind: intervals
    low: concat(m - s, [center - sqrt(total)])
    high: concat(m + s, [center + sqrt(total)])
    estimates: concat(m, [center])
    labels: '[first.capitalize(), second.capitalize(), "Both together"]'
    mark: center
    x_label: '{{ what | capitalize }}'
    alt: >-
      The mean plus and minus one SD is {{ m[0] }} ± {{ s[0] }} in {{ first }}, {{ m[1] }} ± {{ s[1] }} in {{ second }}, and
      {{ center }} ± {{ sqrt(total) | fixed(1) }} for both together.
examples:
  # E[X²] is 0.25 × 3616 + 0.75 × 6464 = 5752, and the mean is 75.
  - params: {p: 0.25, m: [60, 80], s: [4, 8]}
    answers: {within: 52, between: 75, total: 127}
