title: Quartiles and the IQR
skills: [percentile, mean-median]
sections: [openintro 2.1, openstax 2.3, ap 1.7, data8 13.1]
stories:
  - {what: monthly phone bills, unit: dollars, typical: 55}
  - {what: times to resolve a complaint, unit: hours, typical: 40}
  - {what: lengths of trout in a catch, unit: centimeters, typical: 45}
params:
  n: draw.choice([9, 11, 13, 15])
  drawn: sorted(round(draw.lognormal(typical * draw.uniform(0.7, 1.5), 0.35, n - 2)))
  # A repeated value at each quartile makes the rules of textbooks and programs agree.
  at: (n + 1) // 4
  observations: draw.shuffle(concat(drawn, [drawn[at - 1], drawn[n - 2 - at]]))
  error: max(observations) * 10
  changing: draw.choice(['mean', 'median', 'IQR', 'range'])
  counts: 1 + draw.multinomial(24, draw.uniform(0.3, 3, 6))
  starts: 10 * (typical // 10 - 3) + 10 * array(range(6))
  quarter: draw.choice([1, 2, 3])
working:
  ordered: sorted(observations)
  running: cumsum(counts)
  bar: sum(running < 7.5 * quarter)
require:
  - len(unique(observations)) >= n - 4 and drawn[0] < drawn[at - 1] and max(counts) <= 10
  - min(abs(running - 7.5 * quarter)) > 1
prompt: |
  The list below the histogram gives {{ len(observations) }} {{ what }}, in {{ unit }}. The histogram shows a
  different set of 30, and is needed only for the last part.
figures:
  - kind: histogram
    values: repeat(starts + 5, counts)
    edges: concat(starts, [starts[5] + 10])
    x_label: '{{ unit | capitalize }}'
    alt: A histogram with bars of width 10, starting at {{ starts[0] }}. Their counts are {{ counts | series }}.
data: [observations]
parts:
  lower:
    points: 2
    ask: Find the first quartile, or 25th percentile, of the {{ n }} listed values.
    tolerance: {decimals: 2}
    answer: percentile(observations, 25)
    mistakes:
      - name: not sorted
        answer: observations[ceil(n / 4) - 1]
        feedback: A percentile is a position in the sorted list.
      - name: quarter of the range
        answer: min(observations) + (max(observations) - min(observations)) / 4
        feedback: >-
          A quarter of the values lie below it. That need not be a quarter of the way along the
          scale.
      - name: wrong quartile
        answer: percentile(observations, 75)
        feedback: That has a quarter of the values above it.
  upper:
    points: 2
    ask: Find their third quartile, or 75th percentile.
    tolerance: {decimals: 2}
    answer: percentile(observations, 75)
    mistakes:
      - name: three quarters of the range
        answer: min(observations) + 3 * (max(observations) - min(observations)) / 4
        feedback: >-
          Three quarters of the values lie below it. That need not be three quarters of the way along the
          scale.
      - name: wrong quartile
        answer: percentile(observations, 25)
        feedback: That has a quarter of the values below it.
  spread:
    points: 0.5
    ask: Find their interquartile range (IQR).
    tolerance: {decimals: 2}
    answer: upper - lower
    mistakes:
      - name: full range
        answer: max(observations) - min(observations)
        feedback: That spans all the data. The IQR spans the middle half.
      - name: third quartile
        answer: percentile(observations, 75)
        feedback: That is one end of the middle half. The IQR is its width.
  typo:
    kind: choice
    points: 0.5
    ask: The largest value in the list is mistyped as {{ error }}. What happens to the {{ changing }}?
    options:
      rises:
        text: It rises.
        feedback: Only a summary that uses the size of the largest value can rise.
      stays:
        text: It stays the same.
        feedback: Only a summary that ignores the size of the largest value stays the same.
      falls:
        text: It falls.
        feedback: No value became smaller.
    answer: rises if changing in ['mean', 'range'] else stays
  from_histogram:
    kind: choice
    ask: >-
      Now use the histogram. Which bar contains the
      {{ ['first quartile', 'median', 'third quartile'][quarter - 1] }} of those 30 values?
    shuffle: false
    options:
      one: {text: '{{ starts[0] }} to {{ starts[1] }}', feedback: &count Add the counts from the left until you pass the right share of the 30 values.}
      two: {text: '{{ starts[1] }} to {{ starts[2] }}', feedback: *count}
      three: {text: '{{ starts[2] }} to {{ starts[3] }}', feedback: *count}
      four: {text: '{{ starts[3] }} to {{ starts[4] }}', feedback: *count}
      five: {text: '{{ starts[4] }} to {{ starts[5] }}', feedback: *count}
      six: {text: '{{ starts[5] }} to {{ starts[5] + 10 }}', feedback: *count}
    answer: '[one, two, three, four, five, six][bar]'
examples:
  - params: {n: 10, observations: [12, 10, 9, 8, 10, 11, 12, 7, 5, 10]}
    conventions: {percentile: linear}
    answers: {lower: 8.25}
solution_figures:
  sorted_dots:
    kind: dots
    values: observations
    mark: median(observations)
    x_label: '{{ unit | capitalize }}'
    alt: The values as dots, with a dashed line at the median.
  five:
    kind: box
    summary: '[min(observations), lower, median(observations), upper, max(observations)]'
    x_label: '{{ unit | capitalize }}'
    alt: A box plot of the values. The box runs from {{ lower }} to {{ upper }}.
