title: Expected counts in a two-way table
skills: [expected-counts]
sections: [openintro 6.4, openstax 11.3, ap 3.14]
stories:
  - {items: students, first: the place of residence, second: the way of getting to class, rows: [On campus, Off campus], columns: [Walk, Bike, Bus]}
  - {items: customers, first: the way of ordering, second: the rating given, rows: [Online, In store], columns: [Good, Fair, Poor]}
  - {items: trees on a hill, first: the side of the hill, second: the species, rows: [North side, South side], columns: [Oak, Pine, Birch]}
params:
  sizes: draw.integer(35, 140, 2)
  weights: draw.uniform(0.25, 1, 3)
  counts: '[draw.multinomial(m, weights * draw.uniform(0.6, 1.4, 3)) for m in sizes]'
  n: sum(sizes)
  totals: counts[0] + counts[1]
  small_row: draw.integer(12, 35)
  small_column: draw.integer(9, 30)
  n2: draw.integer(110, 160)
working:
  fitted: outer(sizes, totals) / n
require:
  - abs(sizes[0] - sizes[1]) > 12 and counts.min() > 2
prompt: |
  A researcher takes a random sample of {{ n }} {{ items }}. She wants to test whether {{ first }}
  and {{ second }} are independent.

  {{ table(columns + ['Total'], [counts[0] | list + [sizes[0]], counts[1] | list + [sizes[1]], totals | list + [n]], rows + ['Total']) }}
parts:
  expected:
    kind: table
    ask: Find the count that is expected in each cell if the two variables are independent.
    rows: ['{{ rows[0] }}', '{{ rows[1] }}']
    columns: ['{{ columns[0] }}', '{{ columns[1] }}', '{{ columns[2] }}']
    answer: chi2_table(counts).expected
    tolerance: {absolute: 0.06}
    points: 6
    mistakes:
      - name: equal cells
        answer: '[[n / 6] * 3] * 2'
        feedback: Independence does not make all cells equal. The expected counts keep the row and column totals.
      - name: row total split evenly
        answer: outer(sizes, [1, 1, 1]) / 3
        feedback: The columns are not equally common. Split each row in the way that the whole sample is split.
      - name: column total split evenly
        answer: outer([1, 1], totals) / 2
        feedback: The rows are not equally large, so they should not get equal parts of a column.
      - name: shares for counts
        answer: fitted / n
        feedback: That is the chance of falling in the cell. How many of the {{ n }} does it stand for?
  smallest:
    ask: >-
      A second study of {{ n2 }} {{ items }} has a table with three rows and three columns. Its smallest row total is
      {{ small_row }}, and its smallest column total is {{ small_column }}. The chi-square test needs
      every expected count to be at least 5. To check this, find the smallest expected count.
    answer: small_row * small_column / n2
    tolerance: {absolute: 0.05}
    points: 2
    mistakes:
      - name: the first study's size
        answer: small_row * small_column / n
        feedback: Divide by the size of the study that these totals come from.
        credit: 0.5
      - name: share for count
        answer: small_row * small_column / n2**2
        feedback: That is the chance of falling in the cell, not the number expected in it.
examples:
  - params: {sizes: [40, 60], counts: [[10, 20, 10], [40, 10, 10]], small_row: 20, small_column: 15, n2: 100}
    answers: {expected: [20, 12, 8, 30, 18, 12], smallest: 3}
