title: How large must the experiment be?
skills: [power-n]
sections: [openintro 7.4]
stories:
  - {who: A sleep clinic, items: patients, treatment: a new therapy, response: nightly sleep, units: minutes, low: 35, high: 60}
  - {who: A college, items: students, treatment: a new online course, response: exam score, units: points, low: 9, high: 18}
  - {who: A dairy, items: cows, treatment: a new feed, response: weekly milk yield, units: liters, low: 18, high: 36}
params:
  sigma: draw.integer(low, high)
  effect: round(2 * sigma * draw.uniform(0.3, 0.62)) / 2
  alpha: draw.choice([0.05, 0.01, 0.1], weights=[2, 1, 1])
  target: draw.choice([0.8, 0.9, 0.95], weights=[2, 2, 1])
  loss: draw.choice([0.1, 0.15, 0.2, 0.25])
  known_n: draw.step(40, 180, 4)
  change: draw.choice([['half', 1, 2], ['two-thirds', 2, 3], ['one-third', 1, 3], ['twice', 2, 1]])
working:
  factor: change[1] / change[2]
  critical: z_critical(1 - alpha)
  beyond: normal_quantile(target)
  # A table lets 1.645 be read as 1.64 or 1.65, and 2.576 as 2.57 or 2.58.
  read_critical: '[round(critical - 0.001, 2), round(critical, 3), round(critical + 0.001, 2)]'
  read_beyond: '[round(beyond - 0.001, 2), round(beyond, 3), round(beyond + 0.001, 2)]'
  from_table: '[[ceil(2 * ((a + b) * sigma / effect)**2) for b in read_beyond] for a in read_critical]'
  exact: 2 * ((critical + beyond) * sigma / effect)**2
prompt: |
  {{ who }} plans an experiment to compare {{ treatment }} with the usual one, in two groups of equal size. A
  difference of {{ effect }} {{ units }} in mean {{ response }} would matter in practice. The standard deviation is
  about {{ sigma }} {{ units }} in each group. The test will be two-sided, at the {{ alpha | percent }} level.
parts:
  n:
    kind: count
    ask: >-
      How many {{ items }} are needed in each group for {{ target | percent }} power to detect that difference?
      Use the normal distribution.
    answer: ceil(exact)
    also:    # The two z-scores are often taken to different numbers of decimals.
      - ceil(2 * ((critical + normal_quantile(target, lookup='software')) * sigma / effect)**2)
      - ceil(2 * ((critical + normal_quantile(target, lookup='table')) * sigma / effect)**2)
      - ceil(2 * ((z_critical(1 - alpha, lookup='table_fine') + beyond) * sigma / effect)**2)
      - from_table[0][0]
      - from_table[0][1]
      - from_table[0][2]
      - from_table[1][0]
      - from_table[1][1]
      - from_table[1][2]
      - from_table[2][0]
      - from_table[2][1]
      - from_table[2][2]
    possible: n >= 2
    points: 6
    mistakes:
      - {name: factor 2 lost, answer: ceil(exact / 2), credit: 0.5, feedback: That would do for one mean. A difference of two means has twice the variance.}
      - {name: both groups together, answer: 2 * ceil(exact), credit: 0.75, feedback: That is the size of the whole experiment. The question asks for one group.}
      - {name: z for power left out, answer: ceil(2 * (critical * sigma / effect)**2), credit: 0.25, feedback: 'That puts the true difference right at the cutoff, which gives only 50% power.'}
      - {name: not squared, answer: ceil(sqrt(exact)), credit: 0.25, feedback: 'The standard error has $\sqrt{n}$ in it, so you have found $\sqrt{n}$.'}
      - name: one-tail cutoff
        answer: ceil(2 * ((normal_quantile(1 - alpha) + beyond) * sigma / effect)**2)
        feedback: The test is two-sided, so each tail of the null distribution gets only half of {{ alpha }}.
        credit: 0.5
  enroll:
    kind: count
    ask: >-
      About {{ loss | percent }} of the {{ items }} will not finish the study. How many must start in each group,
      so that the expected number who finish is at least your answer above?
    answer: ceil(n / (1 - loss))
    points: 0.5
    mistakes:
      - name: loss added on
        answer: ceil(n * (1 + loss))
        when: exact * loss**2 > 8
        feedback: The loss is {{ loss | percent }} of those who start, not of those who finish.
  rescaled:
    kind: count
    ask: >-
      A different experiment needs {{ known_n }} in each group. How many would it need in each group to detect a
      difference {{ change[0] }} as large, with the same power, level and standard deviation?
    answer: ceil(known_n / factor**2)
    points: 3
    mistakes:
      - {name: not squared, answer: 'ceil(known_n / factor)', credit: 0.25, feedback: 'The standard error must change by the same factor as the difference, and it depends on $\sqrt{n}$.'}
      - {name: wrong direction, answer: 'ceil(known_n * factor**2)', feedback: 'Is a smaller difference easier or harder to detect?'}
solution_figures:
  curves:
    kind: density
    x: [-3.5 * effect / (critical + beyond), effect + 3.5 * effect / (critical + beyond)]
    y: [normal_pdf(x, effect, effect / (critical + beyond)), normal_pdf(x, 0, effect / (critical + beyond))]
    labels: ['Real effect', 'No effect']
    shade: [critical * effect / (critical + beyond), inf]
    x_label: Difference in sample means
    alt: Normal curves centered at 0 and at {{ effect }}. The shaded {{ target | percent }} of the second lies beyond the cutoff.
examples:
  # OpenIntro Statistics, section 7.4, rounds the two z-scores and gets 251.
  - params: {sigma: 12, effect: 3, alpha: 0.05, target: 0.8, known_n: 100, change: [half, 1, 2]}
    answers: {n: 251, rescaled: 400}
