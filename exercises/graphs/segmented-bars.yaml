title: Shares from a segmented bar chart
skills: [segmented-bars]
sections: [openintro 2.2, ap 2.1, ap 2.2]
stories:
  - {who: customers, axis: Store, names: [Airport, Downtown, Mall], link: at the, after: store, groups: [Card, Cash, Phone], acts: [pay by card, pay in cash, pay by phone]}
  - {who: students, axis: School, names: [Central, Hillside, Lakeview], link: at, after: School, groups: [Bus, Car, Walk], acts: [come by bus, come by car, walk to school]}
  - {who: employees, axis: Department, names: [Design, Finance, Sales], link: in the, after: department, groups: [Office, Home, Both], acts: [work only at the office, work only at home, work in both places]}
params:
  # With a tallest bar of 8 to 15 steps, the grid has a line at every second step.
  step: draw.choice([5, 10, 50])
  heights: draw.shuffle([draw.integer(13, 15), draw.integer(10, 12), draw.integer(6, 9)])
  counts: step * array([1 + draw.multinomial(height - 3, draw.uniform(0.4, 2, 3)) for height in heights])
  layer: draw.integer(1, 2)
  other: draw.choice([0, 3 - layer])
  at: draw.shuffle(range(3))
working:
  totals: step * heights
  chosen: counts.T[layer]
  second: counts.T[other]
prompt: |
  The segmented bar chart shows a survey of {{ who }}. Each is counted once.
  Every count is a multiple of {{ step }}.
figures:
  - kind: bars
    labels: names
    y: counts.T
    groups: groups
    stacked: true
    x_label: '{{ axis }}'
    y_label: Number of {{ who }}
    alt: >-
      Three bars. From the bottom, their segments are {{ groups | series }}.
      {% for row in counts %}For {{ names[loop.index0] }}, the segments end at {{ cumsum(row) | series }}. {% endfor %}
parts:
  within:
    kind: table
    cells: probability
    points: 3
    ask: For each {{ axis | lower }}, what proportion of its {{ who }} {{ acts[layer] }}?
    rows: ['{{ names[0] }}', '{{ names[1] }}', '{{ names[2] }}']
    tolerance: {decimals: 3}
    answer: chosen / totals
    mistakes:
      - name: divided by the grand total
        answer: chosen / sum(totals)
        feedback: That is a share of all the {{ who }} in the survey. Here the whole is one bar.
      - name: wrong margin
        answer: chosen / sum(chosen)
        feedback: That is a share of those who {{ acts[layer] }}. Here the whole is one bar.
      - name: top of the segment
        answer: '[sum(row[:layer + 1]) / sum(row) for row in counts]'
        feedback: This segment does not start at 0. Its count is its top minus its bottom.
  reverse:
    kind: probability
    points: 2
    ask: Of the {{ who }} who {{ acts[other] }}, what proportion are {{ link }} {{ names[at[0]] }} {{ after }}?
    tolerance: {decimals: 3}
    answer: second[at[0]] / sum(second)
    mistakes:
      - name: wrong margin
        answer: second[at[0]] / totals[at[0]]
        feedback: That is a share of one bar. Here the whole is all the {{ who }} who {{ acts[other] }}.
      - name: divided by the grand total
        answer: second[at[0]] / sum(totals)
        feedback: That is a share of the whole survey. Keep only the "{{ groups[other] }}" segments.
  joint:
    kind: probability
    points: 1.5
    ask: What proportion of all the {{ who }} are {{ link }} {{ names[at[1]] }} {{ after }} and {{ acts[other] }}?
    tolerance: {decimals: 3}
    answer: second[at[1]] / sum(totals)
    mistakes:
      - name: share of one bar
        answer: second[at[1]] / totals[at[1]]
        feedback: That is a share of one bar. Here the whole is all three bars.
      - name: share of one answer
        answer: second[at[1]] / sum(second)
        feedback: That is a share of those who {{ acts[other] }}. Here the whole is all three bars.
examples:
  # Worked by hand, for 300 people.
  - params: {step: 10, heights: [14, 10, 6], counts: [[40, 70, 30], [50, 20, 30], [30, 10, 20]], layer: 1, other: 0, at: [0, 1, 2]}
    answers: {within: [0.5, 0.2, 0.1667], reverse: 0.3333, joint: 0.1667}
solution_figures:
  scaled:
    kind: bars
    labels: names
    y: counts.T / totals
    groups: groups
    stacked: true
    x_label: '{{ axis }}'
    y_label: Proportion of the bar
    alt: The same bars, each stretched to a height of 1.
