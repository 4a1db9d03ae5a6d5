title: Reading a dot plot
skills: [stem-dot-plot]
sections: [openintro 2.1, openstax 2.1, ap 1.5]
stories:
  - {each: the number of candies in one bag, things: bags, axis: Candies in the bag, lowest: [18, 50]}
  - {each: the age of one player in a soccer club, things: players, axis: Age (years), lowest: [17, 25]}
  - {each: the highest temperature on one spring day, things: days, axis: Temperature (°F), lowest: [52, 70]}
params:
  # Over at most 12 whole numbers, the axis has a number under every pile.
  values: draw.integer(lowest[0], lowest[1]) + array(range(10))
  peak: draw.choice([1, 2, 3, 6, 7, 8])
  piles: >-
    array([1, 0, 0, 0, 0, 0, 0, 0, 0, 1])
    + draw.multinomial(draw.step(15, 25, 2), 0.25 + exp(-abs(array(range(10)) - peak) / 2))
  data: repeat(values, piles)
  limit: draw.choice(unique(data)[2:-2])
  side: draw.choice(['more', 'less'])
  added: draw.step(4, 10, 2)
  end: draw.choice([0, 9])
working:
  n: len(data)
  beyond: sum(data > limit) if side == 'more' else sum(data < limit)
  longer: concat(data, repeat(values[end], added))
require:
  - max(piles) <= 7 and median(longer) != median(data)
prompt: |
  Each dot shows {{ each }}.
figures:
  - kind: dots
    values: data
    x_label: '{{ axis }}'
    alt: A dot plot. The numbers of dots above {{ values | series }} are {{ piles | series }}.
parts:
  middle:
    points: 2
    ask: Find the median, which is the middle value when all are put in order.
    tolerance: {absolute: 0.2}
    answer: median(data)
    mistakes:
      - name: repeats dropped
        answer: median(unique(data))
        feedback: That is the middle of the piles. Every dot in a pile is a value of its own.
      - name: tallest pile
        answer: values[argmax(piles)]
        when: values[argmax(piles)] != median(data)
        feedback: That is the most common value. The median has as many dots before it as after it.
      - name: position for value
        answer: (n + 1) / 2
        feedback: That is the position of the middle dot. Which number on the axis is it above?
        credit: 0.25
  share:
    kind: probability
    points: 2
    ask: For what proportion of the {{ things }} is the value {{ side }} than {{ limit }}?
    tolerance: {decimals: 3}
    answer: beyond / n
    mistakes:
      - name: the limit included
        answer: (beyond + sum(data == limit)) / n
        feedback: '"{{ side | capitalize }} than {{ limit }}" leaves out the pile at {{ limit }}.'
        credit: 0.5
      - name: piles for dots
        answer: mean(unique(data) > limit) if side == 'more' else mean(unique(data) < limit)
        feedback: Count dots, not piles. A tall pile stands for several {{ things }}.
  after:
    points: 1.5
    ask: >-
      Now {{ added }} more {{ things }} are added to the plot, each with the value {{ values[end] }}. Find the new
      median.
    tolerance: {absolute: 0.2}
    answer: median(longer)
    mistakes:
      - name: median unchanged
        answer: median(data)
        feedback: There are more dots now, all on one side. Find the middle position again.
examples:
  # Worked by hand: the 6th of 11 dots, and then the 8th of 15.
  - params: {values: [20, 21, 22, 23, 24, 25, 26, 27, 28, 29], piles: [1, 3, 2, 1, 1, 0, 1, 1, 0, 1], limit: 23, side: more, added: 4, end: 9}
    answers: {middle: 22, share: 0.3636, after: 24}
solution_figures:
  moved:
    kind: dots
    values: '[data, longer]'
    labels: ['Before', 'After']
    mark: middle
    x_label: '{{ axis }}'
    alt: The plot before and after the new dots are added, with a dashed line at the old median, {{ middle }}.
