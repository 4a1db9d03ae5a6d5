title: Reading a box plot
skills: [box-plot]
sections: [openintro 2.1, openstax 2.4, ap 1.8]
stories:
  - {what: weights, things: apples, axis: Weight (grams), unit: grams, step: 5, centers: [150, 210]}
  - {what: monthly rents, things: rooms, axis: Rent (dollars), unit: dollars, step: 10, centers: [500, 780]}
  - {what: travel times, things: train trips, axis: Travel time (minutes), unit: minutes, step: 1, centers: [35, 78]}
params:
  # Over 13 to 25 steps, the grid has a line at every second step.
  box: draw.integer(4, 7)
  q1: draw.step(centers[0], centers[1], step)
  q3: q1 + step * box
  q2: q1 + step * draw.integer(1, box - 1)
  ends: '[q1 - step * draw.integer(2, 5), q3 + step * draw.integer(2, 5)]'
  far: step * (floor(1.5 * box) + draw.integer(1, 3))
  outlier: draw.choice([q1 - far, q3 + far])
  n: draw.step(40, 200, 4)
  side: draw.choice(['above', 'below'])
  quarters: draw.choice([1, 3])
  cut: q1 if (side == 'below') == (quarters == 1) else q3
  other: q1 + step * cumsum([draw.integer(-3, 3), draw.integer(2, 6), draw.integer(2, 6)])
  direction: draw.choice(['largest', 'smallest'])
working:
  least: min(ends[0], outlier)
  most: max(ends[1], outlier)
  reach: 1.5 * (other[2] - other[0]) * (1 if direction == 'largest' else -1)
  edge: other[2] if direction == 'largest' else other[0]
prompt: |
  The box plot shows the {{ what }} of {{ n }} {{ things }}. The small circle is an outlier, and the whiskers reach
  the smallest and largest of the other values.
  Every mark is at {% if step == 1 %}a whole number{% else %}a multiple of {{ step }}{% endif %}.
figures:
  - kind: box
    values: '[ends[0], q1, q1, q1, q2, q2, q2, q3, q3, q3, ends[1], outlier, q2]'
    x_label: '{{ axis }}'
    alt: >-
      A box plot. The whiskers end at {{ ends[0] }} and {{ ends[1] }}. The box runs from {{ q1 }} to {{ q3 }}, with a
      line inside at {{ q2 }}. There is a circle at {{ outlier }}.
parts:
  middle:
    ask: Find the median, in {{ unit }}.
    tolerance: {absolute: 0.4 * step}
    answer: q2
    mistakes:
      - name: middle of the box
        answer: (q1 + q3) / 2
        when: abs((q1 + q3) / 2 - q2) >= step
        feedback: The median has a mark of its own, which need not be at the center of the box.
  width:
    ask: Find the range of all {{ n }} {{ what }}, in {{ unit }}.
    tolerance: {absolute: 0.4 * step}
    answer: most - least
    mistakes:
      - name: outlier left out
        answer: ends[1] - ends[0]
        feedback: The outlier is one of the {{ what }} too.
        credit: 0.25
  middle_half:
    points: 1.5
    ask: Find the interquartile range (IQR), in {{ unit }}.
    tolerance: {absolute: 0.4 * step}
    possible: middle_half > 0
    answer: q3 - q1
    mistakes:
      - name: range for IQR
        answer: most - least
        feedback: That spans all the data. The IQR spans only the middle half.
      - name: whiskers for box
        answer: ends[1] - ends[0]
        feedback: That is the distance between the ends of the whiskers. Which part shows the middle half?
  fences:
    kind: interval
    points: 1.5
    ask: By the 1.5 × IQR rule, a value is an outlier if it lies outside two fences. Give the lower and the upper fence.
    tolerance: {absolute: 0.4 * step}
    answer: '[q1 - 1.5 * middle_half, q3 + 1.5 * middle_half]'
    mistakes:
      - name: fences from the median
        answer: '[q2 - 1.5 * middle_half, q2 + 1.5 * middle_half]'
        feedback: The fences are measured from the ends of the box, and not from the median.
      - name: whiskers for fences
        answer: ends
        feedback: A whisker ends at a data value. The fences are not drawn, so you must work them out.
  number:
    points: 1.5
    ask: About how many of the {{ n }} {{ what }} are {{ side }} {{ cut }} {{ unit }}?
    tolerance: {absolute: 1}
    answer: n * quarters / 4
    mistakes:
      - name: wrong side
        answer: n - n * quarters / 4
        feedback: That is how many are on the other side of {{ cut }}.
      - name: percentage for count
        answer: 25 * quarters
        feedback: That is a percentage. The question asks for a number of {{ things }}.
        credit: 0.5
  limit:
    points: 1.5
    ask: >-
      A second sample of {{ things }} has first quartile {{ other[0] }}, median {{ other[1] }} and third quartile
      {{ other[2] }} {{ unit }}. By the same rule, find its {{ 'upper' if direction == 'largest' else 'lower' }} fence.
    tolerance: {absolute: 0.1 * step}
    answer: edge + reach
    mistakes:
      - name: fence from the median
        answer: other[1] + reach
        feedback: A fence is measured from the nearer quartile, and not from the median.
      - name: one IQR
        answer: edge + reach / 1.5
        feedback: That goes only one IQR beyond the quartile.
examples:
  # Worked by hand.
  - params: {step: 1, q1: 40, q2: 42, q3: 46, ends: [36, 50], outlier: 57, n: 80, quarters: 3, other: [41, 44, 49], direction: smallest}
    answers: {middle: 42, width: 21, middle_half: 6, fences: '[31, 55]', number: 60, limit: 29}
solution_figures:
  fence:
    kind: box
    values: '[ends[0], q1, q1, q1, q2, q2, q2, q3, q3, q3, ends[1], outlier, q2]'
    mark: fences[1] if outlier > q3 else fences[0]
    x_label: '{{ axis }}'
    alt: The box plot, with a dashed fence between the end of a whisker and the outlier.
