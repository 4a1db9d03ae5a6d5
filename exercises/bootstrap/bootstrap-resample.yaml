title: What a bootstrap resample is
skills: [bootstrap-resample, bootstrap-count]
sections: [data8 13.2]
stories:
  - {what: The commuting times, items: employees, units: minutes, low: 8, high: 75}
  - {what: The ages, items: museum visitors, units: years, low: 16, high: 84}
  - {what: The lengths, items: trout from a lake, units: centimeters, low: 18, high: 66}
  - {what: The repair bills, items: bicycles, units: dollars, low: 20, high: 99}
params:
  data: draw.sample(range(low, high + 1), draw.integer(6, 12))
  n: len(data)
  outsider: draw.choice([x for x in range(min(data), max(data)) if x not in data])
  # Each candidate is valid or not by chance, so that no pattern of ticks can be passed on.
  flaws: draw.sample(['none', 'none', 'none', 'shuffle', 'short', 'long', 'foreign', 'foreign'], 5)
  candidates: >-
    [draw.shuffle(data) if flaw == 'shuffle'
    else draw.shuffle(concat(draw.choice(data, n - 1), outsider)) if flaw == 'foreign'
    else draw.choice(data, n + 2 * (flaw == 'long') - 2 * (flaw == 'short'))
    for flaw in flaws]
  resample: draw.choice(data, n)
  cutoff: sorted(data)[n - 1 - draw.integer(1, min(5, n - 3))]
working:
  low_count: sum(array(data) <= cutoff)
  ordered: sorted(resample)
prompt: |
  {{ what }} of a random sample of {{ n }} {{ items }}, in {{ units }}, are

  {{ data }}.

  An analyst will use the ordinary bootstrap on this sample.
parts:
  valid:
    kind: multi
    ask: Which of these lists could be a bootstrap resample?
    options:
      first: '{{ candidates[0] }}'
      second: '{{ candidates[1] }}'
      third: '{{ candidates[2] }}'
      fourth: '{{ candidates[3] }}'
      fifth: '{{ candidates[4] }}'
    answer: >-
      [name for name, flaw in zip([first, second, third, fourth, fifth], flaws)
      if flaw in ['none', 'shuffle']]
    points: 2
    mistakes:
      - name: repeats forbidden
        answer: >-
          [name for name, flaw in zip([first, second, third, fourth, fifth], flaws)
          if flaw == 'shuffle']
        when: "'none' in flaws and 'shuffle' in flaws"
        feedback: If no value could repeat, how would one resample's median differ from another's?
      - name: repeats required
        answer: >-
          [name for name, flaw in zip([first, second, third, fourth, fifth], flaws)
          if flaw == 'none']
        when: "'none' in flaws and 'shuffle' in flaws"
        feedback: Drawing with replacement allows repeats. Does it force them?
        credit: 0.75
      - name: size ignored
        answer: >-
          [name for name, flaw in zip([first, second, third, fourth, fifth], flaws)
          if flaw != 'foreign']
        when: "'short' in flaws or 'long' in flaws"
        feedback: A resample stands in for a new run of the same study. How many values must it have?
        credit: 0.5
  replicate:
    ask: >-
      The analyst is studying the median. In another run, the resample is {{ resample }}. What
      value does it add to the bootstrap distribution, in {{ units }}?
    answer: median(resample)
    tolerance: {decimals: 1}
    mistakes:
      - name: not sorted
        answer: (resample[(n - 1) // 2] + resample[n // 2]) / 2
        feedback: That is the middle of the list as it is printed. What must you do to the list first?
      - name: repeats dropped
        answer: median(unique(resample))
        feedback: A value that was drawn twice counts twice.
      - name: the sample's median
        answer: median(data)
        feedback: That is the median of the original sample. Each resample has its own.
  ways:
    kind: count
    points: 2
    ask: >-
      Count two resamples as different if they differ at any draw, so that order matters. How many
      resamples have no value above {{ cutoff }}?
    answer: low_count ** n
    mistakes:
      - name: base and power swapped
        answer: n ** low_count
        feedback: How many draws are there, and how many choices does each draw have?
      - name: order ignored
        answer: comb(low_count + n - 1, n)
        feedback: That counts the same values in another order as the same resample.
        credit: 0.25
      - name: no replacement
        answer: factorial(low_count)
        feedback: A value goes back after it is drawn, so the choices do not run out.
      - name: cutoff left out
        answer: (low_count - 1) ** n
        feedback: Is {{ cutoff }} itself above {{ cutoff }}?
        credit: 0.5
  chance:
    kind: probability
    points: 0.5
    ask: What is the probability that a resample has no value above {{ cutoff }}?
    answer: ways / n ** n
    tolerance: {sigfigs: 3}
    mistakes:
      - name: one draw
        answer: low_count / n
        feedback: That is the chance for one draw. It has to happen on every draw.
      - name: complement
        answer: 1 - ways / n ** n
        feedback: That is the chance that at least one value is above {{ cutoff }}.
        credit: 0.5
solution_figures:
  compared:
    kind: dots
    values: '[data, resample]'
    labels: "['Sample', 'Resample']"
    mark: replicate
    x_label: '{{ units | capitalize }}'
    alt: Dot plots of the sample, {{ sorted(data) }}, and of the resample, {{ ordered }}.
examples:
  # No value is above 12, so this counts all the resamples of ten values.
  - params:
      data: [12, 10, 9, 8, 10, 11, 12, 7, 5, 10]
      resample: [9, 7, 10, 8, 5, 10, 7, 10, 12, 8]
      cutoff: 12
    answers: {replicate: 8.5, ways: 10000000000}
  # A resample of ten distinct values holds their maximum with probability 0.6513215599.
  - params: {data: [1, 2, 3, 4, 5, 6, 7, 8, 9, 11], cutoff: 9}
    answers: {chance: 0.3486784401}
