title: A histogram with unequal bins
skills: [histogram]
sections: [data8 7.2]
stories:
  - {what: commuting times, things: workers, axis: Commuting time (minutes), unit: minute, lowest: [4, 14]}
  - {what: ages, things: runners, axis: Age (years), unit: year, lowest: [16, 24]}
  - {what: prices, things: books, axis: Price (dollars), unit: dollar, lowest: [4, 12]}
params:
  # Whole heights up to 9 end on a grid line or halfway between two. The last bin takes the area that is left.
  four: '[draw.integer(3, 6), draw.integer(3, 4), draw.integer(4, 7), draw.integer(6, 10)]'
  heights: '[draw.integer(2, 4), draw.integer(5, 9), draw.integer(3, 6), draw.integer(2, 3), 1]'
  widths: concat(four, [100 - dot(four, heights[:4])])
  edges: draw.integer(lowest[0], lowest[1]) + concat([0], cumsum(widths))
  at: draw.shuffle(range(4))
  pair: draw.choice([each for each in range(4) if at[0] not in [each, each + 1]])
  n: draw.step(200, 1500, 100)
  merged: draw.integer(0, 3)
  other_width: draw.choice([4, 5, 8, 20, 25])
  other_n: draw.step(200, 800, 50)
  other_count: draw.integer(30, 90)
working:
  areas: widths * heights
require:
  - 5 <= widths[4] <= 20 and sum(widths) <= 14 * min(widths)
prompt: |
  The histogram shows the {{ what }} of {{ n }} {{ things }}, on the density scale. Each bin includes its left
  edge but not its right edge. The edges are {{ edges | series }}. Every height is a whole number.
figures:
  - kind: histogram
    values: repeat(edges[:5] + 0.5, heights)
    edges: edges
    x_label: '{{ axis }}'
    y_label: Percent per {{ unit }}
    alt: A histogram with edges at {{ edges | series }}. The bars have heights {{ heights | series }} percent per {{ unit }}.
parts:
  share:
    points: 1.5
    ask: What percentage of the {{ what }} are in the bin from {{ edges[at[0]] }} to {{ edges[at[0] + 1] }}?
    unit: percent
    tolerance: {absolute: 0.3}
    answer: areas[at[0]]
    mistakes:
      - name: height as share
        answer: heights[at[0]]
        feedback: That is the height, in percent per {{ unit }}. This bin is more than one {{ unit }} wide.
      - name: width ignored
        answer: 100 * heights[at[0]] / sum(heights)
        feedback: Comparing heights works only when all bins have the same width.
  number:
    kind: count
    points: 2
    ask: How many of the {{ n }} {{ what }} are at least {{ edges[pair] }} but less than {{ edges[pair + 2] }}?
    answer: n * (areas[pair] + areas[pair + 1]) // 100
    mistakes:
      - name: height as share
        answer: n * (heights[pair] + heights[pair + 1]) // 100
        feedback: A height is a percentage for each {{ unit }} of width, and not for the whole bin.
      - name: percentage for count
        answer: areas[pair] + areas[pair + 1]
        feedback: That is a percentage. The question asks for a number of {{ things }}.
        credit: 0.5
      - name: bin off by one
        answer: n * sum(areas[pair:pair + 3]) // 100
        when: pair < 3
        feedback: The bin that starts at {{ edges[pair + 2] }} is not included.
        credit: 0.25
  joined:
    points: 1.5
    ask: >-
      The two bins from {{ edges[merged] }} to {{ edges[merged + 2] }} are joined into one. Find the height of
      the new bar, in percent per {{ unit }}.
    tolerance: {decimals: 2}
    answer: (areas[merged] + areas[merged + 1]) / (widths[merged] + widths[merged + 1])
    mistakes:
      - name: heights added
        answer: heights[merged] + heights[merged + 1]
        feedback: It is the areas that add up. The new bar is wider than either old one.
      - name: heights averaged
        answer: (heights[merged] + heights[merged + 1]) / 2
        when: widths[merged] != widths[merged + 1] and heights[merged] != heights[merged + 1]
        feedback: The two bins differ in width, so their heights should not count equally.
  height:
    points: 1.5
    ask: >-
      In a different sample of {{ other_n }} {{ things }}, {{ other_count }} fall in a bin that is
      {{ other_width }} {{ unit }}s wide. Find the height of its bar, in percent per {{ unit }}.
    answer: 100 * other_count / other_n / other_width
    mistakes:
      - name: width ignored
        answer: 100 * other_count / other_n
        feedback: That is the percentage in the bin, which is the area of the bar.
        credit: 0.25
      - name: count per unit
        answer: other_count / other_width
        feedback: That is a count per {{ unit }}. Turn the count into a percentage first.
        credit: 0.25
examples:
  # Worked by hand: the areas are 10, 32, 30, 16 and 12.
  - params: {four: [5, 4, 6, 8], heights: [2, 8, 5, 2, 1], at: [0, 1, 2, 3], pair: 2, n: 500, merged: 1, other_width: 5, other_n: 200, other_count: 36}
    answers: {share: 10, number: 230, joined: 6.2, height: 3.6}
solution_figures:
  two_bars:
    kind: histogram
    values: repeat(edges[pair:pair + 2] + 0.5, heights[pair:pair + 2])
    edges: edges
    x_label: '{{ axis }}'
    y_label: Percent per {{ unit }}
    alt: The histogram with only its two bars from {{ edges[pair] }} to {{ edges[pair + 2] }}.
