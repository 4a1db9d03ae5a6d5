title: Quartiles and the IQR
skills: [percentile, mean-median]
stories:
  - {what: monthly phone bills, unit: dollars, typical: 55}
  - {what: times to resolve a complaint, unit: hours, typical: 40}
  - {what: lengths of trout in a catch, unit: centimeters, typical: 45}
params:
  data: round(draw.lognormal(typical * draw.uniform(0.7, 1.5), 0.35, draw.choice([9, 11, 13, 15])))
  error: max(data) * 10
  changing: draw.choice(['mean', 'median', 'IQR', 'range'])
working:
  ordered: sorted(data)
  n: len(data)
require:
  - len(unique(data)) >= n - 1
prompt: |
  Here are {{ len(data) }} {{ what }}, in {{ unit }}.
figures:
  - {kind: histogram, values: data, edges: 'range(10 * (min(data) // 10), max(data) + 11, 10)', x_label: '{{ unit | capitalize }}', alt: A histogram of the values listed below.}
data: [data]
parts:
  lower:
    ask: Find the first quartile, or 25th percentile, by the rule that your course uses.
    tolerance: {decimals: 2}
    answer: percentile(data, 25)
    mistakes:
      - name: not sorted
        answer: data[ceil(n / 4) - 1]
        feedback: A percentile is a position in the sorted list.
      - name: quarter of the range
        answer: min(data) + (max(data) - min(data)) / 4
        feedback: >-
          A quarter of the values lie below it. That need not be a quarter of the way along the
          scale.
      - name: wrong quartile
        answer: percentile(data, 75)
        feedback: That has a quarter of the values above it.
  spread:
    ask: Find the interquartile range.
    tolerance: {decimals: 2}
    answer: percentile(data, 75) - lower
    mistakes:
      - name: full range
        answer: max(data) - min(data)
        feedback: That spans all the data. The IQR spans the middle half.
      - name: third quartile
        answer: percentile(data, 75)
        feedback: That is one end of the middle half. The IQR is its width.
  typo:
    kind: choice
    ask: The largest value is mistyped as {{ error }}. What happens to the {{ changing }}?
    options:
      rises:
        text: It rises.
        feedback: Does the {{ changing }} use the size of the largest value, or only its rank?
      stays:
        text: It stays the same.
        feedback: Does the {{ changing }} use the size of the largest value, or only its rank?
      falls:
        text: It falls.
        feedback: No value became smaller.
    answer: rises if changing in ['mean', 'range'] else stays
examples:
  - params: {data: [12, 10, 9, 8, 10, 11, 12, 7, 5, 10]}
    conventions: {percentile: linear}
    answers: {lower: 8.25}
