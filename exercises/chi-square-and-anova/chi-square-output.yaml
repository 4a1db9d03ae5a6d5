title: Reading a chi-square test from R
skills: [chi-independence, expected-counts]
sections: [openintro 6.4, openstax 11.3, ap 3.15]
stories:
  - {items: employees of a large company, first: work shift, second: quality of sleep, rows: [Day, Evening, Night], columns: [Good, Fair, Poor]}
  - {items: voters in a state, first: type of community, second: opinion of a new tax, rows: [City, Suburb, Rural], columns: [Favor, Oppose, Unsure]}
  - {items: online orders, first: type of device, second: way of paying, rows: [Phone, Tablet, Laptop], columns: [Card, Wallet, Bank]}
params:
  weights: draw.uniform(0.4, 1, 3)
  counts: '[draw.multinomial(m, weights * exp(draw.normal(0, 0.2, 3))) for m in draw.integer(60, 150, 3)]'
  n: sum(counts)
  shown_statistic: round(chi2_table(counts).statistic, 3 if chi2_table(counts).statistic >= 10 else 4)
  exact_p: chi2_table(counts).p_value
  shown_p: round(exact_p, 3 - floor(log10(exact_p)))
  widths: '[max(len(each), 3 if max(counts.T[j]) > 99 else 2) for j, each in zip(range(3), columns)]'
  margin: max([len(each) for each in rows])
  i: draw.integer(0, 2)
  j: draw.integer(0, 2)
  alpha: draw.choice([0.01, 0.05, 0.1])
  added: draw.integer(1, 2)
  claimed_df: draw.choice([4 + 2 * added, draw.choice([4 + added, 8 + 3 * added])], weights=[3, 2])
  times: draw.choice([2, 3, 4, 5])
working:
  fitted: sum(counts[i]) * sum(counts.T[j]) / n
  seen: counts[i - 2][j - 2]
  due: sum(counts[i - 2]) * sum(counts.T[j - 2]) / n
require:
  - 0.001 < shown_p < 0.5 and abs(shown_p / alpha - 1) > 0.1 and abs(seen - due) > 2.5
  - abs(counts[i - 1][j - 1] - sum(counts[i - 1]) * sum(counts.T[j - 1]) / n) > 0.5
prompt: |
  An analyst records the {{ first }} and the {{ second }} for a random sample of {{ n }} {{ items }}.
  She tests in R whether the two variables are independent.

  ```
  > counts
  {{ ' ' * margin }}{% for b in range(3) %} {{ columns[b].rjust(widths[b]) }}{% endfor %}
  {% for a in range(3) %}
  {{ rows[a].ljust(margin) }}{% for b in range(3) %} {{ (counts[a][b] | string).rjust(widths[b]) }}{% endfor %}{{ '' }}
  {% endfor %}
  > chisq.test(counts)

          Pearson's Chi-squared test

  data:  counts
  X-squared = {{ shown_statistic }}, df = 4, p-value = {{ shown_p }}
  ```
parts:
  expected:
    ask: Which expected count did R use for the cell in row `{{ rows[i] }}` and column `{{ columns[j] }}`?
    answer: fitted
    tolerance: {absolute: 0.06}
    points: 3
    mistakes:
      - {name: equal cells, answer: n / 9, feedback: Independence does not make all cells equal. Find the row total and the column total.}
      - {name: row total split evenly, answer: 'sum(counts[i]) / 3', feedback: The columns are not equally common. Split the row as the whole sample is split.}
      - {name: observed count, answer: 'counts[i][j]', feedback: That is the observed count. The expected one comes from the totals.}
  contribution:
    ask: How much of `X-squared` comes from the cell in row `{{ rows[i - 2] }}` and column `{{ columns[j - 2] }}`?
    answer: (seen - due)**2 / due
    tolerance: {relative: 0.02}
    points: 3
    mistakes:
      - {name: not squared, answer: abs(seen - due) / due, feedback: The gap is squared before it is divided.}
      - {name: divided by the observed count, answer: (seen - due)**2 / seen, credit: 0.5, feedback: A squared gap is measured against the expected count.}
  reading:
    kind: multi
    ask: Which statements does the output support?
    points: 1.5
    show: 5
    options:
      reject:
        text: At the {{ alpha | percent }} level, there is good evidence that the variables are related.
        feedback: This holds if the p-value is below {{ alpha }}.
        group: decision
      keep:
        text: At the {{ alpha | percent }} level, there is too little evidence that the variables are related.
        feedback: This holds if the p-value is above {{ alpha }}.
        group: decision
      above:
        text: If the variables are independent, the chance of a statistic above {{ shown_statistic }} is {{ shown_p }}.
        feedback: The p-value is the area to the right of the statistic, worked out under the null hypothesis.
        group: meaning
      below:
        text: If the variables are independent, the chance of a statistic below {{ shown_statistic }} is {{ shown_p }}.
        feedback: Large statistics count against independence, so the p-value is not the area to the left.
        group: meaning
      inverse:
        text: Given a statistic of {{ shown_statistic }}, the chance that the variables are independent is {{ shown_p }}.
        feedback: The p-value assumes independence. It is not the chance that independence is true.
        group: meaning
      more:
        text: The cell in row `{{ rows[i - 1] }}` and column `{{ columns[j - 1] }}` has a larger count than independence predicts.
        feedback: Compare that cell with its row total times its column total, divided by {{ n }}.
        group: cell
      fewer:
        text: The cell in row `{{ rows[i - 1] }}` and column `{{ columns[j - 1] }}` has a smaller count than independence predicts.
        feedback: Compare that cell with its row total times its column total, divided by {{ n }}.
        group: cell
      beyond:
        text: The statistic is above the critical value for a test at the {{ '5%' if alpha != 0.05 else '1%' }} level.
        feedback: A statistic is above the critical value when its p-value is below that level.
        group: critical
      within:
        text: The statistic is below the critical value for a test at the {{ '5%' if alpha != 0.05 else '1%' }} level.
        feedback: A statistic is below the critical value when its p-value is above that level.
        group: critical
      shape:
        text: If the table had {{ 3 + added }} rows and the same columns, the test would have {{ claimed_df }} degrees of freedom.
        feedback: The degrees of freedom are (rows − 1)(columns − 1).
        group: freedom
      size:
        text: The test would have more than 4 degrees of freedom if the sample were larger.
        feedback: The degrees of freedom depend on the shape of the table, not on the counts in it.
        group: freedom
    answer:
      reject: shown_p < alpha
      keep: shown_p > alpha
      above: true
      more: counts[i - 1][j - 1] > sum(counts[i - 1]) * sum(counts.T[j - 1]) / n
      fewer: counts[i - 1][j - 1] < sum(counts[i - 1]) * sum(counts.T[j - 1]) / n
      beyond: shown_p < (0.05 if alpha != 0.05 else 0.01)
      within: shown_p > (0.05 if alpha != 0.05 else 0.01)
      shape: claimed_df == 4 + 2 * added
  scaled:
    ask: >-
      Suppose that every count in the table were {{ times }} times as large, so that the percentages
      stayed the same. What would `X-squared` be?
    answer: times * shown_statistic
    points: 2
    mistakes:
      - {name: unchanged, answer: shown_statistic, feedback: The statistic is built from counts. See what happens to $(O - E)^2 / E$ when both $O$ and $E$ grow.}
      - {name: factor squared, answer: times**2 * shown_statistic, credit: 0.25, feedback: 'The squared gaps grow by that factor, but the expected counts below them grow too.'}
solution_figures:
  tail:
    kind: density
    x: [0, max(1.3 * shown_statistic, 14)]
    y: chi2_pdf(x, 4)
    shade: [shown_statistic, inf]
    mark: shown_statistic
    x_label: X-squared
    alt: A chi-square curve with 4 degrees of freedom. The area to the right of {{ shown_statistic }} is {{ shown_p }}.
examples:
  # Every row and every column holds 100 of the 300.
  - params: {counts: [[45, 30, 25], [30, 35, 35], [25, 35, 40]], i: 0, j: 0, times: 2}
    answers: {expected: 33.33, contribution: 0.08333, scaled: 21}
