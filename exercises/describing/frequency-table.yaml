title: Mean and median of a frequency table
skills: [mean-median]
sections: [openintro 2.1, openstax 2.5, ap 1.7, data8 14.1]
stories:
  - {who: library visitors, what: books borrowed, noun: book}
  - {who: bird nests, what: eggs, noun: egg}
  - {who: online orders, what: items, noun: item}
params:
  values: sorted(draw.sample(range(1, 10), 5))
  counts: 1 + draw.multinomial(2 * draw.integer(10, 25), draw.uniform(0.1, 2, 5) ** 2)
  factor: draw.integer(2, 4)
  scaled: draw.choice(['counts', 'values'])
  extra: draw.integer(8, 25)
  other_n: draw.step(30, 90, 10)
  other_mean: draw.step(2, 7, 0.1)
  extra_value: draw.integer(1, 9)
working:
  everything: repeat(values, counts)
  n: sum(counts)
prompt: |
  A survey of {{ sum(counts) }} {{ who }} records the number of {{ what }}.

  {{ table([what | capitalize, 'Number of ' + who], zip(values, counts)) }}
parts:
  average:
    points: 2
    ask: Find the mean number of {{ what }}.
    tolerance: {decimals: 2}
    answer: mean(everything)
    mistakes:
      - name: counts ignored
        answer: mean(values)
        feedback: Each value must count as often as it occurs.
      - name: divided by five
        answer: sum(everything) / 5
        feedback: Divide by the number of {{ who }}, not the number of rows.
  middle:
    kind: count
    ask: Find the median number of {{ what }}.
    answer: median(everything)
    mistakes:
      - name: counts ignored
        answer: values[2]
        when: values[2] != median(everything)
        feedback: >-
          That is the middle row. The median is the middle one of all {{ sum(counts) }}
          observations.
  after:
    points: 0.5
    ask: >-
      Suppose that every
      {{ 'count in the second column' if scaled == 'counts' else 'value in the first column' }} were
      {{ factor }} times as large. What would the mean be?
    tolerance: {absolute: 0.03}
    answer: average if scaled == 'counts' else factor * average
    mistakes:
      - name: values and counts confused
        answer: factor * average if scaled == 'counts' else average
        feedback: >-
          The mean depends on the values and on their shares of the total. Which of those has
          changed?
  joined:
    points: 2
    ask: >-
      In another survey, {{ other_n }} {{ who }} have a mean of {{ other_mean }} {{ noun }}s. Then {{ extra }} more
      {{ who }} are added, each with {{ extra_value | plural(noun) }}. Find the new mean of that survey.
    tolerance: {decimals: 2}
    answer: (other_n * other_mean + extra * extra_value) / (other_n + extra)
    mistakes:
      - name: two means averaged
        answer: (other_mean + extra_value) / 2
        feedback: The old and the new {{ who }} differ in number, so their means should not count equally.
      - name: old total count
        answer: (other_n * other_mean + extra * extra_value) / other_n
        feedback: The number of {{ who }} has grown too.
examples:
  # Worked by hand: 25 values with a total of 80, and then 40 with a total of 200.
  - params: {values: [1, 2, 3, 5, 8], counts: [4, 7, 7, 5, 2], factor: 2, scaled: values, extra: 15, extra_value: 8, other_n: 25, other_mean: 3.2}
    answers: {average: 3.2, middle: 3, after: 6.4, joined: 5}
solution_figures:
  balance:
    kind: dots
    values: everything
    mark: average
    x_label: Number of {{ what }}
    alt: A dot for each of the {{ n }} {{ who }}, with a dashed line at the mean.
