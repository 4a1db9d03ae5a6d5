title: Reading a histogram
skills: [histogram]
sections: [openintro 2.1, openstax 2.2, ap 1.5]
stories:
  - {what: delivery times, things: orders, axis: Delivery time (minutes), unit: minutes, width: 5, lowest: [10, 30]}
  - {what: weights, things: tomatoes, axis: Weight (grams), unit: grams, width: 20, lowest: [40, 120]}
  - {what: heights, things: young trees, axis: Height (centimeters), unit: centimeters, width: 10, lowest: [60, 150]}
params:
  # With a tallest bar of 5 to 9 steps, the grid has a line at every second step.
  step: draw.choice([1, 5, 10])
  peak: draw.integer(1, 5)
  counts: step * clip(round(9 - 1.7 * abs(array(range(7)) - peak) - draw.uniform(0, 3, 7)), 1, 9)
  edges: draw.step(lowest[0], lowest[1], width) + width * array(range(8))
  left: draw.integer(1, 3)
  right: left + draw.integer(2, 3)
  cut: draw.integer(2, 5)
  side: draw.choice(['below', 'above'])
  rank: draw.integer(counts[0] + 1, sum(counts) - 1)
working:
  n: sum(counts)
  beyond: sum(counts[:cut]) if side == 'below' else sum(counts[cut:])
  bar: sum(cumsum(counts) < rank)
prompt: |
  The histogram shows the {{ what }} of some {{ things }}. No value falls exactly on the edge between two bars.
  The height of every bar is {% if step == 1 %}a whole number{% else %}a multiple of {{ step }}{% endif %}.
figures:
  - kind: histogram
    values: repeat(edges[:7] + width / 2, counts)
    edges: edges
    x_label: '{{ axis }}'
    y_label: Number of {{ things }}
    alt: A histogram with bars of width {{ width }}, from {{ edges[0] }} to {{ edges[7] }}. Their heights are {{ counts | series }}.
parts:
  between:
    kind: count
    points: 1.5
    ask: How many of the {{ what }} are between {{ edges[left] }} and {{ edges[right] }} {{ unit }}?
    answer: sum(counts[left:right])
    mistakes:
      - name: one bar too many
        answer: sum(counts[left:right + 1])
        feedback: The bar that starts at {{ edges[right] }} holds values above {{ edges[right] }}.
      - name: one bar too early
        answer: sum(counts[left - 1:right])
        feedback: The bar that ends at {{ edges[left] }} holds values below {{ edges[left] }}.
  share:
    kind: probability
    points: 2
    ask: What proportion of the {{ what }} are {{ side }} {{ edges[cut] }} {{ unit }}?
    tolerance: {decimals: 3}
    answer: beyond / n
    mistakes:
      - name: bin off by one
        answer: (beyond + counts[cut if side == 'below' else cut - 1]) / n
        feedback: One of your bars is on the other side of {{ edges[cut] }}.
        credit: 0.25
      - name: bars for values
        answer: (cut if side == 'below' else 7 - cut) / 7
        feedback: That is a share of the bars. A tall bar holds more {{ things }} than a short one.
      - name: wrong side
        answer: 1 - beyond / n
        feedback: That is the proportion on the other side of {{ edges[cut] }}.
  place:
    kind: interval
    points: 1.5
    ask: >-
      The {{ what }} are sorted from smallest to largest. Give the two edges of the bar that holds the
      {{ rank | ordinal }} value.
    tolerance: {absolute: 0.1 * width}
    answer: '[edges[bar], edges[bar + 1]]'
    mistakes:
      - name: bin off by one
        answer: '[edges[bar - 1], edges[bar]]'
        feedback: Add the heights from the left. At the end of this bar, have you reached {{ rank }} yet?
examples:
  # Worked by hand, for 30 values.
  - params: {width: 5, edges: [10, 15, 20, 25, 30, 35, 40, 45], counts: [2, 5, 8, 7, 4, 3, 1], left: 1, right: 3, cut: 4, side: above, rank: 16}
    answers: {between: 13, share: 0.2667, place: '[25, 30]'}
solution_figures:
  running:
    kind: histogram
    values: repeat(edges[:7] + width / 2, cumsum(counts))
    edges: edges
    x_label: '{{ axis }}'
    y_label: Running total
    alt: The running totals of the bars, which are {{ cumsum(counts) | series }}.
