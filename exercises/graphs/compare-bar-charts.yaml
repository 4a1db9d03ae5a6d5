title: Comparing two groups of different sizes
skills: [compare-groups, bar-chart]
sections: [openintro 2.2, ap 2.1, data8 7.3]
stories:
  - {who: commuters, groups: [Northtown, Southtown], question: how they get to work, axis: Way to work, names: [Bike, Bus, Car, Walk]}
  - {who: students, groups: [Hill College, Lake College], question: when they prefer to have classes, axis: Time of day, names: [Morning, Midday, Afternoon, Evening]}
  - {who: readers, groups: [East Library, West Library], question: which kind of book they like best, axis: Kind of book, names: [Fantasy, History, Mystery, Science]}
params:
  # With a tallest bar of 8 to 15 steps, the grid has a line at every second step.
  step: draw.choice([1, 5, 10])
  counts: step * array(draw.shuffle([draw.sample(range(4, 16), 4), draw.sample(range(2, 10), 4)]))
  at: draw.shuffle(range(4))
  about: draw.integer(0, 1, 5)
working:
  totals: '[sum(row) for row in counts]'
  shares: '[row / sum(row) for row in counts]'
require:
  - counts.max() >= 8 * step and max(totals) > 1.25 * min(totals)
  - all(counts[0] != counts[1]) and min(abs(shares[0] - shares[1])) > 0.015
prompt: |
  A survey asks {{ who }} from {{ groups[0] }} and from {{ groups[1] }} {{ question }}. Each gives one answer.
  The height of every bar is {% if step == 1 %}a whole number{% else %}a multiple of {{ step }}{% endif %}.
figures:
  - kind: bars
    labels: names
    y: counts
    groups: groups
    x_label: '{{ axis }}'
    y_label: Number of {{ who }}
    alt: >-
      Pairs of bars for {{ names | series }}. Their heights are {{ counts[0] | series }} for {{ groups[0] }}, and
      {{ counts[1] | series }} for {{ groups[1] }}.
parts:
  within:
    kind: table
    cells: probability
    points: 3
    ask: Within each group, what proportion of the {{ who }} answer "{{ names[at[0]] }}"?
    rows: ['{{ groups[0] }}', '{{ groups[1] }}']
    tolerance: {decimals: 3}
    answer: '[row[at[0]] for row in shares]'
    mistakes:
      - name: divided by the grand total
        answer: '[row[at[0]] / sum(totals) for row in counts]'
        feedback: That is a share of both groups together. Use only the bars of this group.
      - name: share of the pair of bars
        answer: '[row[at[0]] / (counts[0][at[0]] + counts[1][at[0]]) for row in counts]'
        feedback: That is this group's share of those who gave the answer. Which {{ who }} are the whole here?
  overall:
    kind: probability
    points: 1.5
    ask: In the two groups together, what proportion answer "{{ names[at[1]] }}"?
    tolerance: {decimals: 3}
    answer: (counts[0][at[1]] + counts[1][at[1]]) / sum(totals)
    mistakes:
      - name: shares averaged
        answer: (shares[0][at[1]] + shares[1][at[1]]) / 2
        feedback: The groups differ in size, so their proportions should not count equally. Go back to the counts.
        credit: 0.25
  claims:
    kind: multi
    points: 2
    ask: Which statements are true of the {{ who }} in this survey?
    options:
      number:
        text: A larger number of {{ who }} answer "{{ names[at[2]] }}" at {{ groups[about[0]] }} than at {{ groups[1 - about[0]] }}.
        feedback: For numbers, compare the heights of the two bars.
      share:
        text: A larger share of the {{ who }} answer "{{ names[at[2]] }}" at {{ groups[about[1]] }} than at {{ groups[1 - about[1]] }}.
        feedback: For shares, first divide each bar by the total of its own group.
      likely:
        text: Those at {{ groups[about[2]] }} are more likely to answer "{{ names[at[3]] }}" than those at {{ groups[1 - about[2]] }}.
        feedback: '"More likely" compares shares. A bar may be taller just because its group is larger.'
      size:
        text: The survey asks more {{ who }} at {{ groups[about[3]] }} than at {{ groups[1 - about[3]] }}.
        feedback: The size of a group is the sum of its four bars.
    answer: >-
      {number: counts[about[0]][at[2]] > counts[1 - about[0]][at[2]],
      share: shares[about[1]][at[2]] > shares[1 - about[1]][at[2]],
      likely: shares[about[2]][at[3]] > shares[1 - about[2]][at[3]],
      size: totals[about[3]] > totals[1 - about[3]]}
examples:
  # Worked by hand, for groups of 400 and 200.
  - params: {counts: [[100, 140, 90, 70], [60, 20, 80, 40]], at: [0, 1, 2, 3]}
    answers: {within: [0.25, 0.3], overall: 0.2667}
solution_figures:
  fair:
    kind: bars
    labels: names
    y: 100 * array(shares)
    groups: groups
    x_label: '{{ axis }}'
    y_label: Percent of the group
    alt: The same pairs of bars, each as a percentage of its own group.
