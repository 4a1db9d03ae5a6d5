title: Undoing an oversample
skills: [reweighting]
sections: [openintro 1.3]
stories:
  - {people: students, small: part-time, large: full-time, what: hours of paid work a week}
  - {people: households, small: rural, large: urban, what: miles driven a day}
  - {people: customers, small: business, large: residential, what: orders a year}
params:
  share: draw.step(0.05, 0.25, 0.01)
  sizes: '[draw.step(120, 200, 10), draw.step(220, 400, 20)]'
  means: '[draw.step(24, 40, 0.1), draw.step(8, 18, 0.1)]'
require:
  - share < sizes[0] / sum(sizes)
prompt: |
  In a population, {{ share | percent }} of the {{ people }} are {{ small }} and the rest are
  {{ large }}. To learn enough about the smaller group, a survey samples it more heavily. It asks
  for the number of {{ what }}.

  {{ table(['Sampled', 'Sample mean'], zip(sizes, means | fixed(1)), [small, large]) }}
parts:
  pooled:
    ask: Find the plain mean of all the answers in the sample.
    answer: dot(sizes, means) / sum(sizes)
    mistakes:
      - name: equal weights
        answer: mean(means)
        feedback: The two groups gave different numbers of answers.
  overall:
    points: 2
    ask: Estimate the mean for the whole population.
    answer: expectation(means, [share, 1 - share])
    mistakes:
      - name: pooled mean
        answer: pooled
        feedback: >-
          That gives the {{ small }} group its share of the sample, which was made too large on
          purpose.
      - name: equal weights
        answer: mean(means)
        feedback: The two groups are not equally large in the population.
      - name: weights swapped
        answer: expectation(means, [1 - share, share])
        feedback: Check which group makes up {{ share | percent }}.
  weight:
    ask: >-
      Each answer is given the weight (its group's share of the population) / (its group's share
      of the sample). Find the weight of a {{ small }} answer.
    answer: share / (sizes[0] / sum(sizes))
    mistakes:
      - name: inverted
        answer: sizes[0] / sum(sizes) / share
        feedback: An oversampled group must count for less, not more.
solution_figures:
  shares:
    kind: bars
    labels: '[small, large]'
    y: '[sizes / sum(sizes), [share, 1 - share]]'
    groups: "['Sample', 'Population']"
    y_label: Share
    alt: >-
      The {{ small }} group is {{ (sizes[0] / sum(sizes)) | percent(0) }} of the sample, but only {{ share
      | percent }} of the population.
