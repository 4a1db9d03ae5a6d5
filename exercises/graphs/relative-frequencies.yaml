title: Relative and cumulative frequencies
skills: [frequency-table]
sections: [openstax 1.3, ap 1.3]
stories:
  - {who: households, what: pets, noun: pet, axis: Number of pets, first: 0, elsewhere: in another town}
  - {who: students, what: courses this term, noun: course, axis: Number of courses, first: 1, elsewhere: at another college}
  - {who: apartments, what: residents, noun: resident, axis: Number of residents, first: 1, elsewhere: in another neighborhood}
params:
  # With a tallest bar of 8 to 15 steps, the grid has a line at every second step.
  step: draw.choice([1, 5, 10])
  steps: '[draw.integer(3, 11), draw.integer(8, 15), draw.integer(4, 14), draw.integer(2, 9), draw.integer(1, 5)]'
  counts: step * steps
  n: sum(counts)
  values: first + array(range(5))
  other_n: draw.step(200, 900, 100)
  other: cumsum(5 + draw.multinomial(75, draw.uniform(0.3, 2, 5) * array([1, 1.5, 1, 0.5, 0.2]))) / 100
  exact_at: draw.integer(1, 3)
  over_at: draw.integer(1, 3)
prompt: |
  A survey of {{ n }} {{ who }} records the number of {{ what }} for each.
  The height of every bar is {% if step == 1 %}a whole number{% else %}a multiple of {{ step }}{% endif %}.
figures:
  - kind: bars
    labels: values
    y: counts
    x_label: '{{ axis }}'
    y_label: Number of {{ who }}
    alt: A bar chart. The bars for {{ values | series }} have heights {{ counts | series }}.
parts:
  relative:
    kind: table
    points: 2
    ask: Find the relative frequency of each of these values, as a decimal.
    rows: ['Exactly {{ values[0] }}', 'Exactly {{ values[1] }}', 'Exactly {{ values[2] }}', 'Exactly {{ values[3] }}']
    tolerance: {decimals: 3}
    answer: counts[:4] / n
    mistakes:
      - name: counts for shares
        answer: counts[:4]
        feedback: That is the frequency, which is a count. A relative frequency is a share of the total.
      - name: divided by the tallest bar
        answer: counts[:4] / max(counts)
        feedback: A relative frequency compares a count with all the {{ who }}, not with the tallest bar.
  cumulative:
    kind: table
    cells: probability
    ask: >-
      The cumulative relative frequency of a value is the share of the data at or below it. Find it for
      each of these values.
    rows: ['At the value {{ values[2] }}', 'At the value {{ values[3] }}']
    tolerance: {absolute: 0.0025}
    answer: '[relative[0] + relative[1] + relative[2], relative[0] + relative[1] + relative[2] + relative[3]]'
    mistakes:
      - name: not cumulated
        answer: '[relative[2], relative[3]]'
        feedback: That is the share with exactly this value. The smaller values count too.
      - name: the value itself left out
        answer: '[relative[0] + relative[1], relative[0] + relative[1] + relative[2]]'
        feedback: That is the share below this value. "At or below" includes the value itself.
        credit: 0.25
  exactly:
    kind: count
    points: 2
    ask: |
      A second survey covers {{ other_n }} {{ who }} {{ elsewhere }}. Its report gives only this table.

      {{ table([axis, 'Cumulative relative frequency'], zip(values, other)) }}

      How many of these {{ who }} have exactly {{ values[exact_at] | plural(noun) }}?
    answer: round(other_n * (other[exact_at] - other[exact_at - 1]))
    mistakes:
      - name: cumulative read as relative
        answer: round(other_n * other[exact_at])
        feedback: That row includes all the smaller values too. How much does this row add to the one before?
      - name: wrong pair of rows
        answer: round(other_n * (other[exact_at + 1] - other[exact_at]))
        feedback: That difference is what the next value adds.
  more:
    kind: count
    points: 2
    ask: How many {{ who }} in the second survey have more than {{ values[over_at] | plural(noun) }}?
    answer: round(other_n * (1 - other[over_at]))
    mistakes:
      - name: wrong side
        answer: round(other_n * other[over_at])
        feedback: That is how many are at or below {{ values[over_at] }}.
      - name: at least for more than
        answer: round(other_n * (1 - other[over_at - 1]))
        feedback: '"More than {{ values[over_at] }}" leaves out {{ values[over_at] }} itself.'
        credit: 0.5
      - name: percentage for count
        answer: round(100 * (1 - other[over_at]))
        feedback: That is a percentage. The question asks for a number of {{ who }}.
        credit: 0.5
examples:
  # Worked by hand: 40 observations, and 200 in the second survey.
  - params: {counts: [6, 14, 10, 8, 2], other_n: 200, other: [0.1, 0.35, 0.7, 0.9, 1], exact_at: 2, over_at: 1}
    answers: {relative: [0.15, 0.35, 0.25, 0.2], cumulative: [0.75, 0.95], exactly: 70, more: 130}
solution_figures:
  running:
    kind: bars
    labels: values
    y: '[concat([0], cumsum(counts)[:4]) / n, counts / n]'
    groups: ['Smaller values', 'This value']
    stacked: true
    x_label: '{{ axis }}'
    y_label: Cumulative relative frequency
    alt: Each bar is the bar before it plus one more relative frequency. The last bar reaches 1.
