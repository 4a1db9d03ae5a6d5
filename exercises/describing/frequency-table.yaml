title: Mean and median of a frequency table
skills: [mean-median]
stories:
  - {who: library visitors, what: books borrowed}
  - {who: bird nests, what: eggs}
  - {who: online orders, what: items}
params:
  values: sorted(draw.sample(range(1, 10), 5))
  counts: 1 + draw.multinomial(2 * draw.integer(10, 25), draw.uniform(0.1, 2, 5) ** 2)
  factor: draw.integer(2, 4)
  scaled: draw.choice(['counts', 'values'])
working:
  everything: repeat(values, counts)
  n: sum(counts)
prompt: |
  A survey of {{ sum(counts) }} {{ who }} records the number of {{ what }}.

  {{ table(['Value'] + values | list, [['How many'] + counts | list]) }}
parts:
  average:
    ask: Find the mean.
    tolerance: {decimals: 2}
    answer: mean(everything)
    mistakes:
      - name: counts ignored
        answer: mean(values)
        feedback: Each value must count as often as it occurs.
      - name: divided by five
        answer: sum(everything) / 5
        feedback: Divide by the number of {{ who }}, not the number of columns.
  middle:
    kind: count
    ask: Find the median.
    answer: median(everything)
    mistakes:
      - name: counts ignored
        answer: values[2]
        when: values[2] != median(everything)
        feedback: >-
          That is the middle column. The median is the middle one of all {{ sum(counts) }}
          observations.
  after:
    ask: >-
      Suppose that every
      {{ 'count in the second row' if scaled == 'counts' else 'value in the first row' }} were
      {{ factor }} times as large. What would the mean be?
    tolerance: {absolute: 0.03}
    answer: average if scaled == 'counts' else factor * average
    mistakes:
      - name: values and counts confused
        answer: factor * average if scaled == 'counts' else average
        feedback: >-
          The mean depends on the values and on their shares of the total. Which of those has
          changed?
