title: The shape of a distribution
skills: [shape]
sections: [openintro 2.1, openstax 2.6, ap 1.6]
stories:
  - {what: the scores of three classes on a quiz, group: Class, axis: Score (points), lowest: [8, 30]}
  - {what: the ages of the members of three teams, group: Team, axis: Age (years), lowest: [18, 30]}
  - {what: the numbers of eggs collected each day at three farms, group: Farm, axis: Eggs, lowest: [20, 60]}
pools:
  outlines:
    right_skew: [3, 6, 4, 2, 1, 1, 1, 0, 1]
    left_skew: [1, 0, 1, 1, 1, 2, 4, 6, 3]
    mound: [1, 1, 2, 4, 6, 4, 2, 1, 1]
    two_peaks: [1, 5, 4, 1, 0, 1, 4, 5, 1]
    flat: [3, 3, 3, 3, 3, 3, 3, 3, 3]
params:
  kinds: draw.sample(['right_skew', 'left_skew', 'mound', 'two_peaks', 'flat'], 3)
  values: draw.integer(lowest[0], lowest[1]) + array(range(9))
  # Two dots more, on two different piles that are not among the low ones.
  piles: '[array(outlines[kind]) + isin(range(9), draw.sample([i for i in range(9) if outlines[kind][i] > 1], 2)) for kind in kinds]'
  names: ['1', '2', '3']
  # An odd number of dots has the same median under every convention.
  row: draw.choice([i for i in range(3) if sum(piles[i]) % 2 == 1])
  data: repeat(values, piles[row])
  tail: draw.choice(['right', 'left'])
  sample: >-
    round(clip(draw.lognormal(draw.uniform(12, 18), 0.7, 200), 1, 79) * (1 if tail == 'right' else -1)
    + (20 if tail == 'right' else 100)) + 0.5
  pair: sorted([round(mean(sample), 1), round(median(sample), 1)])
  bars: '[sum((sample > edge) & (sample < edge + 10)) for edge in range(20, 100, 10)]'
  wanted: draw.choice(['mean', 'median'])
working:
  n: len(data)
  top: bars[:2] if tail == 'right' else bars[6:]
require:
  - pair[1] - pair[0] > 2.5 and max(top) == max(bars)
prompt: |
  The dot plots show {{ what }}. The histogram shows 200 scores on a test of skill, and is needed only for
  the last part.
figures:
  - kind: dots
    values: '[repeat(values, each) for each in piles]'
    labels: "[group + ' ' + each for each in names]"
    x_label: '{{ axis }}'
    alt: >-
      Three dot plots over the values {{ values[0] }} to {{ values[8] }}. From the left, the piles have
      {{ piles[0] | series }} dots for {{ group }} 1; {{ piles[1] | series }} for {{ group }} 2; and {{ piles[2] | series }} for {{ group }} 3.
  - kind: histogram
    values: sample
    edges: array(range(20, 110, 10))
    x_label: Score on the test of skill
    alt: A histogram with bars of width 10, from 20 to 100. Their heights are {{ bars | series }}.
parts:
  shapes:
    kind: match
    points: 3
    ask: Choose the best description of each dot plot.
    rows: ['{{ group }} 1', '{{ group }} 2', '{{ group }} 3']
    options:
      right_skew:
        text: Skewed to the right
        feedback: A skew is named for its long, thin tail, and not for its peak. Is there such a tail on the right?
      left_skew:
        text: Skewed to the left
        feedback: A skew is named for its long, thin tail, and not for its peak. Is there such a tail on the left?
      mound:
        text: Roughly symmetric, with one clear peak
        feedback: That needs one high place in the middle, with the piles falling alike on both sides.
      two_peaks:
        text: Roughly symmetric, with two clear peaks
        feedback: That needs two high places with a deep valley between them. One extra dot is not a peak.
      flat:
        text: Roughly uniform, with no clear peak
        feedback: That needs piles of about the same height all the way across.
    answer: kinds
  centers:
    kind: table
    points: 3
    ask: Find the median and the mean for {{ group }} {{ names[row] }}.
    rows: [Median, Mean]
    tolerance: {decimals: 2}
    answer: '[median(data), mean(data)]'
  which:
    points: 1.5
    ask: >-
      Now use the histogram. One of the numbers {{ pair[0] }} and {{ pair[1] }} is the mean of its scores, and the
      other is the median. Decide from the shape which is the {{ wanted }}, and give that number.
    tolerance: {absolute: 0.5}
    answer: round(mean(sample) if wanted == 'mean' else median(sample), 1)
    mistakes:
      - name: mean pulled the wrong way
        answer: round(median(sample) if wanted == 'mean' else mean(sample), 1)
        feedback: The few values far out in the tail pull one of the two toward them. Which one uses their size?
examples:
  # Worked by hand: 19 dots with a total of 46 above the lowest value.
  - params:
      values: [10, 11, 12, 13, 14, 15, 16, 17, 18]
      piles: [[3, 6, 3, 2, 2, 1, 1, 0, 1], [3, 3, 3, 3, 3, 3, 3, 3, 3], [1, 1, 2, 4, 6, 4, 2, 1, 1]]
      row: 0
    answers: {centers: [12, 12.37]}
solution_figures:
  balance:
    kind: dots
    values: data
    mark: mean(data)
    x_label: '{{ axis }}'
    alt: The dot plot for {{ group }} {{ names[row] }}, with a dashed line at its mean.
