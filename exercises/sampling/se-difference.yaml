title: The gap between two groups
skills: [se-mean, precision-drivers]
sections: [openintro 7.3, openstax 10.1, ap 4.6]
stories:
  - {items: apartments, quantity: monthly rent, units: dollars, groups: [Northside, Southside], typical: 1300, scatter: 190}
  - {items: trout, quantity: length, units: millimeters, groups: [Pine Lake, Stone Lake], typical: 340, scatter: 42}
  - {items: workers, quantity: weekly travel time, units: minutes, groups: [Day shift, Night shift], typical: 260, scatter: 48}
params:
  sizes: draw.sample(range(15, 90), 2)
  sds: round(scatter * draw.uniform(0.45, 1.5, 2), 1)
  means: round(typical + scatter * array([draw.uniform(0.05, 0.5), draw.uniform(-0.5, -0.05)]))
  extra: draw.step(30, 120, 10)
  change: draw.choice(['reverse', 'shift', 'twice', 'fourfold', 'scale', 'quarter'], weights=[1, 1, 2, 2, 1, 1])
working:
  v: sds ** 2 / sizes
  plans: '[sqrt(sds[0] ** 2 / (sizes[0] + extra) + v[1]), sqrt(v[0] + sds[1] ** 2 / (sizes[1] + extra))]'
prompt: |
  A researcher takes independent random samples of {{ items }} from two large populations, and
  records the {{ quantity }} of each, in {{ units }}. The populations may have different standard
  deviations (SDs).

  {{ table(['Sample size', 'Mean', 'SD'], zip(sizes, means, sds), groups) }}
parts:
  se:
    ask: Estimate the standard error of the difference between the two sample means, in {{ units }}.
    answer: sqrt(v[0] + v[1])
    points: 3
    mistakes:
      - name: standard errors added
        answer: sqrt(v[0]) + sqrt(v[1])
        feedback: Independent errors partly cancel. Add the variances, not the standard errors.
        credit: 0.25
      - name: variances subtracted
        answer: sqrt(abs(v[0] - v[1]))
        feedback: Each mean brings its own error, so the variances add even when the means are subtracted.
      - name: no square root
        answer: v[0] + v[1]
        feedback: That is the variance of the difference. One step remains.
        credit: 0.5
      - name: pooled SD
        answer: sqrt(sum((sizes - 1) * sds ** 2) / (sum(sizes) - 2) * sum(1 / sizes))
        feedback: A pooled SD assumes that the two populations have the same SD. Here they may not.
        credit: 0.5
  distance:
    points: 0.5
    ask: By how many of these standard errors is the first mean above the second?
    answer: (means[0] - means[1]) / se
    mistakes:
      - name: gap not divided
        answer: means[0] - means[1]
        feedback: That is the gap in {{ units }}. How many standard errors fit into it?
  best:
    ask: >-
      The researcher can sample {{ extra }} more {{ items }}, all from one of the two populations.
      If the SDs stay the same, what is the smallest standard error of the difference that this can
      give, in {{ units }}?
    answer: min(plans)
    points: 2
    mistakes:
      - name: the other group enlarged
        answer: max(plans)
        feedback: That is right for one of the two plans. Try the other one too.
        credit: 0.5
      - name: both groups enlarged
        answer: sqrt(sum(sds ** 2 / (sizes + extra)))
        feedback: Only one of the two samples can grow.
        credit: 0.25
  effect:
    kind: choice
    ask: |
      Go back to the table. Suppose that
      {% if change == 'reverse' %}
      the two means were subtracted in the other order.
      {% elif change == 'shift' %}
      every value in the first sample were 20 {{ units }} larger.
      {% elif change == 'twice' %}
      both samples were twice as large, with the same SDs.
      {% elif change == 'fourfold' %}
      both samples were four times as large, with the same SDs.
      {% elif change == 'scale' %}
      both SDs were twice as large, with the same sample sizes.
      {% else %}
      both SDs were four times as large, and so were both samples.
      {% endif %}
      By what would the standard error in (a) be multiplied?
    shuffle: false
    options:
      half: {text: 'By 0.50', feedback: 'Put the change into $s_1^2/n_1 + s_2^2/n_2$, and then take the root.'}
      root: {text: 'By 0.71', feedback: 'That is $1/\sqrt 2$. Does this change cut the variance in half?'}
      same: {text: 'By 1.00', feedback: 'Does this change affect $s^2/n$ in the two samples?'}
      double: {text: 'By 2.00', feedback: 'That needs a variance four times as large. Does this change give one?'}
    answer: >-
      same if change in ['reverse', 'shift'] else root if change == 'twice'
      else half if change == 'fourfold' else double
solution_figures:
  chance:
    kind: density
    x: array([-1, 1]) * se * max(4, distance + 0.5)
    y: normal_pdf(x, 0, se)
    shade: '[means[0] - means[1], inf]'
    x_label: Gap between sample means ({{ units }})
    alt: >-
      A normal curve centered on 0, with an SD of {{ se | sig(3) }}, shaded to the right of {{ means[0] -
      means[1] }}.
examples:
  # The two means have standard errors of 3 and 4.
  - params: {sizes: [25, 64], sds: [15, 32], means: [300, 290], extra: 192}
    answers: {se: 5, distance: 2, best: 3.605551275}
