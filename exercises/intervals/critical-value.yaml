title: Critical values
skills: [critical-value]
sections: [openintro 5.2, openstax 8.1, ap 3.3]
stories:
  - {who: A laboratory}
  - {who: A polling firm}
  - {who: An auditor}
params:
  level: draw.choice([0.7, 0.75, 0.8, 0.85, 0.88, 0.9, 0.92, 0.94, 0.95, 0.96, 0.98, 0.99])
  used: draw.step(1.1, 2.7, 0.01)
prompt: |
  {{ who }} reports {{ level | percent }} confidence intervals of the form estimate ± $z^*$ ×
  standard error. The estimates are normally distributed.
parts:
  tail:
    kind: probability
    ask: What area under the standard normal curve lies above $z^*$?
    answer: (1 - level) / 2
    mistakes:
      - name: total in one tail
        answer: 1 - level
        feedback: That is the area of both tails together.
  z:
    ask: Find $z^*$.
    tolerance: {decimals: 2}
    points: 2
    answer: z_critical(level)    # not from `tail`, or 0.025 and 1.96 would pass at every level
    mistakes:
      - name: one-sided cutoff
        answer: normal_quantile(level)
        feedback: >-
          That leaves {{ (1 - level) | percent }} in one tail, and as much again in the other.
        credit: 0.5
      - name: 95% out of habit
        answer: z_critical(0.95)
        when: level != 0.95
        feedback: That is the value for 95% confidence. Each level has its own.
      - name: digits swapped
        answer: 1.69
        when: level == 0.95
        feedback: Check the order of the digits against a table.
  achieved:
    kind: probability
    points: 2
    ask: A colleague uses $z^* = {{ used }}$. What confidence level does that give, as a proportion?
    answer: 2 * normal_cdf(used) - 1
    mistakes:
      - name: one tail only
        answer: normal_cdf(used)
        feedback: An interval can miss on either side.
        credit: 0.25
      - name: miss rate
        answer: 2 - 2 * normal_cdf(used)
        feedback: That is how often it misses.
        credit: 0.5
solution_figures:
  middle:
    kind: density
    x: '[-4, 4]'
    y: exp(-x ** 2 / 2) / sqrt(2 * pi)
    shade: '[-z, z]'
    x_label: z
    alt: >-
      The standard normal curve, shaded from {{ -z }} to {{ z }}. The shaded area is {{ level }}, and each
      tail has {{ tail }}.
examples:
  - params: {level: 0.95, used: 1.69}
    answers: {tail: 0.025, z: 1.959963985, achieved: 0.9089720454}
