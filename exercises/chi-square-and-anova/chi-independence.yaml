title: Are two categorical variables related?
skills: [chi-independence]
sections: [openintro 6.4, openstax 11.3, ap 3.15]
stories:
  - {items: adults in a city, first: age group, second: main source of news, rows: [Under 40, 40 or older], columns: [Websites, TV, Radio, Print]}
  - {items: students at a university, first: having a job, second: usual place of study, rows: [Job, No job], columns: [Home, Library, Cafe, Other]}
  - {items: customers of a phone company, first: type of plan, second: way of asking for help, rows: [Prepaid, Monthly], columns: [Call, Chat, Store, Email]}
params:
  c: draw.choice([2, 3, 4], weights=[1, 2, 2])
  labels: columns[:c] if c == 4 else columns[:c - 1] + ['Other']
  sizes: draw.integer(60, 150, 2)
  weights: draw.uniform(0.45, 1, c)
  counts: '[draw.multinomial(m, weights * exp(draw.normal(0, 0.25, c))) for m in sizes]'
  n: sum(sizes)
  totals: counts[0] + counts[1]
  alpha: draw.choice([0.01, 0.05, 0.1])
  more_rows: draw.integer(3, 8)
  more_columns: draw.integer(4, 12)
  rare_row: draw.step(0.04, 0.12, 0.01)
  rare_column: draw.step(0.025, 0.08, 0.005)
working:
  expected: outer(sizes, totals) / n
  terms: (counts - expected)**2 / expected
require:
  - 0.002 < p < 0.4 and abs(p / alpha - 1) > 0.2 and expected.min() >= 5 and counts.min() > 0
  - abs(sizes[0] - sizes[1]) > 10
prompt: |
  A survey takes one random sample of {{ n }} {{ items }}, and records two things about each person:
  {{ first }} and {{ second }}. The null hypothesis is that these two variables are independent.

  {{ table(labels + ['Total'], [counts[0] | list + [sizes[0]], counts[1] | list + [sizes[1]], totals | list + [n]], rows + ['Total']) }}
parts:
  statistic:
    ask: Find the chi-square statistic.
    answer: chi2_table(counts).statistic
    tolerance: {relative: 0.015}
    points: 5
    mistakes:
      - name: divided by the observed counts
        answer: sum((counts - expected)**2 / counts)
        when: c > 2 and abs(sum((counts - expected)**2 / counts) / sum(terms) - 1) > 0.035
        feedback: Each squared gap is measured against the count that the null hypothesis expects.
        credit: 0.5
      - name: one row only
        answer: sum(terms[0])
        feedback: That is the first row's part. Every cell of the table adds a term.
        credit: 0.5
      - name: row total split evenly
        answer: sum((counts - outer(sizes, [1] * c) / c)**2 / (outer(sizes, [1] * c) / c))
        feedback: Independence does not make the columns equally common. Use the column totals too.
        credit: 0.25
  df:
    kind: count
    ask: How many degrees of freedom does the test have?
    answer: c - 1
    possible: df >= 1
    points: 1
    mistakes:
      - {name: cells less one, answer: 2 * c - 1, feedback: 'That rule is for a single list of counts. Here every row total and column total is fixed.'}
      - {name: sample size less one, answer: n - 1, feedback: 'In this test, the degrees of freedom depend on the shape of the table.'}
  p:
    kind: p_value
    ask: Find the p-value.
    answer: chi2_p_value(statistic, df)
    points: 1.5
    mistakes:
      - {name: left tail, answer: 'chi2_cdf(statistic, df)', feedback: 'A strong relation makes the statistic large. Which tail is that?'}
      - {name: tail doubled, answer: '2 * chi2_p_value(statistic, df)', feedback: 'Squaring puts gaps of both signs in the same tail, so do not double it.'}
  conclusion:
    kind: choice
    ask: At the {{ alpha | percent }} level, what do you conclude about {{ first }} and {{ second }}?
    points: 1.5
    options:
      reject:
        text: There is good evidence that they are related in the population.
        feedback: This needs a p-value below the significance level.
      keep:
        text: There is too little evidence that they are related in the population.
        feedback: This needs a p-value above the significance level.
      cause:
        text: There is good evidence that one has an effect on the other in the population.
        feedback: A survey assigns nothing at random, so a third variable could explain any relation.
      proved:
        text: There is good evidence that they are independent in the population.
        feedback: A test cannot show that its null hypothesis is true. A weak relation could go unnoticed.
    answer: reject if p < alpha else keep
  larger_df:
    kind: count
    ask: >-
      A larger survey will have a table with {{ more_rows }} rows and {{ more_columns }} columns, not counting
      the totals. How many degrees of freedom will its test of independence have?
    answer: (more_rows - 1) * (more_columns - 1)
    points: 1
    mistakes:
      - {name: cells less one, answer: more_rows * more_columns - 1, feedback: 'With the totals fixed, the last cell of every row and of every column is not free.'}
      - {name: added, answer: more_rows + more_columns - 2, feedback: 'The free cells form a rectangle. How many cells does it hold?'}
  needed:
    kind: count
    ask: >-
      In that larger survey, the smallest row will hold about {{ rare_row | percent }} of the sample, and the smallest
      column about {{ rare_column | percent }}. With these shares, how large must the sample be for every expected
      count to be at least 5?
    answer: ceil(5 / (rare_row * rare_column))
    points: 3
    mistakes:
      - {name: one margin only, answer: 'ceil(5 / min(rare_row, rare_column))', feedback: That puts 5 in a whole row or column. The condition is about each cell.}
      - {name: five for each cell, answer: 5 * more_rows * more_columns, feedback: 'The sample does not split evenly. What share is expected in the rarest cell?'}
      - name: rounded down
        answer: floor(5 / (rare_row * rare_column))
        when: ceil(5 / (rare_row * rare_column)) != floor(5 / (rare_row * rare_column))
        feedback: With that sample, the smallest expected count is still just under 5.
        credit: 0.75
solution_figures:
  tail:
    kind: density
    x: [0.15 if df == 1 else 0.01, max(1.3 * statistic, 3 * c)]
    y: chi2_pdf(x, df)
    shade: [statistic, inf]
    mark: statistic
    x_label: Chi-square
    alt: A chi-square curve with {{ df }} degrees of freedom, shaded to the right of {{ statistic }}.
examples:
  # The example in R's help for chisq.test.
  - params: {c: 3, sizes: [1557, 1200], counts: [[762, 327, 468], [484, 239, 477]], alpha: 0.05, more_rows: 3, more_columns: 5, rare_row: 0.1, rare_column: 0.05}
    answers: {statistic: 30.07, df: 2, p: 2.954e-07, conclusion: reject, larger_df: 8, needed: 1000}
