title: Comparing two box plots
skills: [compare-groups]
sections: [openintro 2.2, openstax 2.4, ap 1.9]
stories:
  - {what: weights, things: eggs, group: Farm, axis: Weight (grams), unit: grams, step: 1, lowest: [44, 54]}
  - {what: running times, things: batteries, group: Brand, axis: Running time (minutes), unit: minutes, step: 10, lowest: [200, 600]}
  - {what: daily sales, things: days, group: Stall, axis: Sales (dollars), unit: dollars, step: 5, lowest: [100, 300]}
params:
  # Over 13 to 25 steps, the grid has a line at every second step.
  start: draw.step(lowest[0], lowest[1], step)
  boxes: >-
    [start + step * cumsum([draw.integer(0, 6), draw.integer(2, 5), draw.integer(1, 6), draw.integer(1, 6), draw.integer(2, 5)])
    for each in range(2)]
  names: ['A', 'B']
  sizes: draw.sample(range(40, 204, 4), 2)
  cuts: draw.choice([1, 2, 3], 2)
  side: draw.choice(['above', 'below'])
  about: draw.integer(0, 1, 6)
  true_claim: draw.integer(0, 1, 2)
  mark: draw.choice([1, 3])
working:
  iqrs: '[box[3] - box[1] for box in boxes]'
  ranges: '[box[4] - box[0] for box in boxes]'
  shares: cuts / 4 if side == 'below' else 1 - cuts / 4
require:
  - 13 * step <= max(boxes[0][4], boxes[1][4]) - min(boxes[0][0], boxes[1][0]) <= 24 * step
  - all(boxes[0][1:4] != boxes[1][1:4]) and iqrs[0] != iqrs[1] and ranges[0] != ranges[1]
  - boxes[about[3]][2] != boxes[1 - about[3]][mark]
prompt: |
  The box plots show the {{ what }} for {{ group }} A and {{ group }} B. The whiskers reach the smallest and
  largest values.
  Every mark is at {% if step == 1 %}a whole number{% else %}a multiple of {{ step }}{% endif %}.
figures:
  - kind: box
    summary: boxes
    labels: names
    x_label: '{{ axis }}'
    alt: >-
      Two box plots. From left to right, the five marks are at {{ boxes[0] | series }} for A, and at
      {{ boxes[1] | series }} for B.
parts:
  centers:
    points: 1.5
    ask: How far apart are the two medians, in {{ unit }}? Give a positive number.
    tolerance: {absolute: 0.4 * step}
    answer: abs(boxes[0][2] - boxes[1][2])
    mistakes:
      - name: middle of the box
        answer: abs(boxes[0][1] + boxes[0][3] - boxes[1][1] - boxes[1][3]) / 2
        when: abs(abs(boxes[0][1] + boxes[0][3] - boxes[1][1] - boxes[1][3]) / 2 - abs(boxes[0][2] - boxes[1][2])) >= step
        feedback: The median is the line inside the box, which need not be at its center.
  wider:
    points: 1.5
    ask: Find the larger of the two interquartile ranges (IQRs), in {{ unit }}.
    tolerance: {absolute: 0.4 * step}
    answer: max(iqrs)
    mistakes:
      - name: range for IQR
        answer: max(ranges)
        feedback: That runs from one whisker's end to the other's. The IQR spans only the middle half.
      - name: the smaller IQR
        answer: min(iqrs)
        feedback: That is the IQR of the other group.
        credit: 0.5
  numbers:
    kind: table
    points: 2
    ask: >-
      The plots are made from {{ sizes[0] }} {{ things }} for {{ group }} A and {{ sizes[1] }} for {{ group }} B. About how
      many values are in each of these sets?
    rows:
      - '{{ group }} A, {{ side }} {{ boxes[0][cuts[0]] }} {{ unit }}'
      - '{{ group }} B, {{ side }} {{ boxes[1][cuts[1]] }} {{ unit }}'
    tolerance: {absolute: 1}
    answer: sizes * shares
    mistakes:
      - name: longer part means more data
        answer: >-
          [sizes[i] * abs(boxes[i][cuts[i]] - boxes[i][0 if side == 'below' else 4]) / ranges[i] for i in range(2)]
        when: >-
          all([sizes[i] * abs((boxes[i][cuts[i]] - boxes[i][0]) / ranges[i] - cuts[i] / 4) > 2.5 for i in range(2)])
        feedback: Length shows spread. Each of the four parts of a box plot holds about the same number of values.
  claims:
    kind: multi
    points: 2
    ask: Which of these statements can you make from the box plots alone?
    show: 5
    options:
      center:
        text: '{{ group }} {{ names[about[0]] }} has the higher {{ "median" if true_claim[0] else "mean" }}, as the line inside its box shows.'
        feedback: The line inside a box is the median, so see which line is farther right. A box plot does not show the mean.
      length:
        text: >-
          {{ group }} {{ names[about[1]] }} has
          {{ 'more spread in its middle half' if true_claim[1] else 'more values in its middle half' }}, as the length of its box shows.
        feedback: The longer box has the larger IQR. Its length says nothing about how many values there are.
      whole:
        text: '{{ group }} {{ names[about[2]] }} has the larger range, from its smallest value to its largest.'
        feedback: Compare the distances from the end of one whisker to the end of the other.
      half:
        text: >-
          The median of {{ group }} {{ names[about[3]] }} is above the
          {{ 'first quartile' if mark == 1 else 'third quartile' }} of {{ group }} {{ names[1 - about[3]] }}.
        feedback: The first quartile is the left end of a box, and the third quartile is its right end.
      lower:
        text: '{{ group }} {{ names[about[4]] }} has the lower cutoff for the bottom quarter of its values.'
        feedback: The bottom quarter ends at the first quartile, which is the left end of the box.
      upper:
        text: '{{ group }} {{ names[about[5]] }} has the higher cutoff for the top quarter of its values.'
        feedback: The top quarter starts at the third quartile, which is the right end of the box.
    answer: >-
      {center: true_claim[0] == 1 and boxes[about[0]][2] > boxes[1 - about[0]][2],
      length: true_claim[1] == 1 and iqrs[about[1]] > iqrs[1 - about[1]],
      whole: ranges[about[2]] > ranges[1 - about[2]],
      half: boxes[about[3]][2] > boxes[1 - about[3]][mark],
      lower: boxes[about[4]][1] < boxes[1 - about[4]][1],
      upper: boxes[about[5]][3] > boxes[1 - about[5]][3]}
examples:
  # Worked by hand.
  - params: {step: 1, boxes: [[46, 50, 52, 57, 60], [50, 53, 55, 56, 61]], sizes: [80, 120], cuts: [1, 2], side: above}
    answers: {centers: 3, wider: 7, numbers: [60, 60]}
solution_figures:
  lined:
    kind: box
    summary: boxes
    labels: names
    mark: boxes[0][2]
    x_label: '{{ axis }}'
    alt: The two box plots, with a dashed line through the median of A.
