title: Shares from a bar chart
skills: [bar-chart]
sections: [openintro 2.2, openstax 1.2, ap 1.4, data8 7.1]
stories:
  - {who: employees, question: how they usually get to work, axis: Way to work, names: [Bike, Bus, Car, Train, Walk]}
  - {who: customers, question: which ice cream flavor they like best, axis: Flavor, names: [Cherry, Coffee, Mango, Mint, Vanilla]}
  - {who: students, question: where they most often study, axis: Place, names: [Cafe, Home, Lab, Library, Park]}
params:
  # With a tallest bar of 8 to 15 steps, the grid has a line at every second step.
  step: draw.choice([1, 5, 10])
  counts: step * draw.sample(range(2, 16), 5)
  at: draw.shuffle(range(5))
  cut: step * draw.integer(1, min(counts) // step - 1)
working:
  n: sum(counts)
  high: at[3] if counts[at[3]] > counts[at[4]] else at[4]
  low: at[3] + at[4] - high
require:
  - max(counts) >= 8 * step
prompt: |
  A survey asks some {{ who }} {{ question }}. Each gives one answer.
  The height of every bar is {% if step == 1 %}a whole number{% else %}a multiple of {{ step }}{% endif %}.
figures:
  - kind: bars
    labels: names
    y: counts
    x_label: '{{ axis }}'
    y_label: Number of {{ who }}
    alt: A bar chart. The bars for {{ names | series }} have heights {{ counts | series }}.
parts:
  share:
    kind: probability
    points: 2
    ask: What proportion of these {{ who }} answer "{{ names[at[0]] }}"?
    tolerance: {decimals: 3}
    answer: counts[at[0]] / n
    mistakes:
      - name: divided by the tallest bar
        answer: counts[at[0]] / max(counts)
        feedback: The whole is everyone in the survey, and not the tallest bar.
      - name: divided by the others
        answer: counts[at[0]] / (n - counts[at[0]])
        feedback: The total must include the "{{ names[at[0]] }}" bar too.
  neither:
    points: 2
    ask: What percentage answer neither "{{ names[at[1]] }}" nor "{{ names[at[2]] }}"?
    unit: percent
    tolerance: {decimals: 1}
    answer: 100 * (n - counts[at[1]] - counts[at[2]]) / n
    mistakes:
      - name: count for share
        answer: n - counts[at[1]] - counts[at[2]]
        feedback: That is a number of {{ who }}. What part of the total is it?
        credit: 0.25
      - name: either for neither
        answer: 100 * (counts[at[1]] + counts[at[2]]) / n
        feedback: That is the percentage who do give one of these two answers.
        credit: 0.5
  angle:
    ask: >-
      The same data are drawn as a pie chart. How many of the circle's 360 degrees does the slice for
      "{{ names[at[0]] }}" take?
    points: 0.5
    unit: degrees
    tolerance: {absolute: 0.6}
    answer: 360 * share
    mistakes:
      - name: percentage for angle
        answer: 100 * share
        feedback: That is the slice's percentage. The whole circle is 360 degrees, not 100.
  looks:
    points: 1.5
    ask: >-
      A newsletter redraws the bar chart with a vertical axis that starts at {{ cut }} instead of 0. Look at the
      bars for "{{ names[at[3]] }}" and "{{ names[at[4]] }}". In the newsletter, the taller one is how many times as
      tall as the shorter one?
    tolerance: {decimals: 2}
    answer: (counts[high] - cut) / (counts[low] - cut)
    mistakes:
      - name: true ratio
        answer: counts[high] / counts[low]
        feedback: That is the ratio of the counts. In the newsletter, the bottom of each bar is cut off.
      - name: difference for ratio
        answer: counts[high] - counts[low]
        feedback: '"How many times as tall" asks you to divide one height by the other.'
examples:
  # Worked by hand, for 200 answers.
  - params: {counts: [50, 20, 30, 60, 40], at: [0, 1, 2, 3, 4], cut: 10}
    answers: {share: 0.25, neither: 75, angle: 90, looks: 1.667}
solution_figures:
  cropped:
    kind: bars
    labels: ['Axis from 0', 'In the newsletter']
    y: '[[counts[high], counts[high] - cut], [counts[low], counts[low] - cut]]'
    groups: '[names[high], names[low]]'
    y_label: Height of the bar
    alt: Bars of {{ counts[high] }} and {{ counts[low] }}, and then the same two bars with {{ cut }} cut off each.
