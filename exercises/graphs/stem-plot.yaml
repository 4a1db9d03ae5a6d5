title: Reading a stem-and-leaf plot
skills: [stem-dot-plot]
sections: [openstax 2.1, ap 1.5]
stories:
  - {what: weights, things: packages, unit: kilograms, leaf: 0.1, lowest: [1, 5]}
  - {what: weekly rents, things: apartments, unit: dollars, leaf: 10, lowest: [2, 4]}
  - {what: lengths, things: songs, unit: minutes, leaf: 0.1, lowest: [2, 3]}
  - {what: energy contents, things: restaurant meals, unit: calories, leaf: 10, lowest: [3, 7]}
params:
  n: draw.step(17, 27, 2)
  start: 10 * draw.integer(lowest[0], lowest[1])
  digits: sorted(start + clip(round(draw.normal(draw.uniform(17, 30), 11, n)), draw.integer(0, 5), draw.integer(44, 49)))
  data: round(digits * leaf, 1)
  limit: data[draw.integer(3, n - 4)]
  side: draw.choice(['at least', 'at most'])
  stems: unique(digits // 10)
working:
  beyond: sum(data >= limit) if side == 'at least' else sum(data <= limit)
  distinct: unique(data)
require:
  - len(stems) >= 4 and len(distinct) < n
prompt: |
  The stem-and-leaf plot shows the {{ what }} of some {{ things }}, in {{ unit }}.
figures:
  - kind: stem
    values: data
    leaf: leaf
    x_label: '{{ what | capitalize }} ({{ unit }})'
    alt: >-
      A stem-and-leaf plot.
      {% for stem in stems %}Stem {{ stem | int }} has the leaves {% for each in digits if each // 10 == stem %}{{ (each % 10) | int }}{{ '.' if loop.last else ', ' }}{% endfor %} {% endfor %}
      The key says that stem {{ (digits[-1] // 10) | int }} with leaf {{ (digits[-1] % 10) | int }} means {{ data[-1] }}.
parts:
  middle:
    points: 2
    ask: Find the median, which is the middle value when all are put in order.
    tolerance: {absolute: 0.2 * leaf}
    answer: median(data)
    mistakes:
      - name: key ignored
        answer: median(digits)
        feedback: You found the right leaf. Now use the key below the plot to see what it is worth.
        credit: 0.5
      - name: repeats dropped
        answer: median(distinct)
        when: median(distinct) != median(data)
        feedback: Each leaf is one of the {{ things }}, so a repeated leaf counts each time.
      - name: middle of the scale
        answer: (min(data) + max(data)) / 2
        when: abs((min(data) + max(data)) / 2 - median(data)) > 0.45 * leaf
        feedback: That is halfway between the extremes. The median has as many leaves before it as after it.
  width:
    ask: Find the range, which is the largest value minus the smallest.
    tolerance: {absolute: 0.2 * leaf}
    answer: max(data) - min(data)
    mistakes:
      - name: key ignored
        answer: max(digits) - min(digits)
        feedback: Use the key below the plot to see what a stem and a leaf are worth.
        credit: 0.5
      - name: stems only
        answer: 10 * leaf * (stems[-1] - stems[0])
        when: digits[0] % 10 != digits[-1] % 10
        feedback: The smallest and largest values each need their leaf as well as their stem.
  share:
    kind: probability
    points: 2
    ask: What proportion of the {{ what }} are {{ side }} {{ limit }} {{ unit }}?
    tolerance: {decimals: 3}
    answer: beyond / n
    mistakes:
      - name: the limit left out
        answer: (beyond - sum(data == limit)) / n
        feedback: '"{{ side | capitalize }} {{ limit }}" includes every leaf for {{ limit }} itself.'
        credit: 0.5
      - name: wrong side
        answer: 1 - beyond / n
        feedback: That is the proportion on the other side of {{ limit }}.
examples:
  # Worked by hand: 1 | 2 5 5, 2 | 0 3, 3 | 1, 4 | 4.
  - params: {n: 7, leaf: 0.1, digits: [12, 15, 15, 20, 23, 31, 44], limit: 2.3, side: at least}
    answers: {middle: 2.0, width: 3.2, share: 0.4286}
solution_figures:
  dots:
    kind: dots
    values: data
    mark: middle
    x_label: '{{ what | capitalize }} ({{ unit }})'
    alt: The same values as dots, with a dashed line at the median, {{ middle }}.
