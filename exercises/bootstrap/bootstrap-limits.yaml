title: When the bootstrap fails
skills: [bootstrap-fails]
sections: [data8 13.3]
stories:
  - {what: flood heights on a river, end: maximum, beyond: above}
  - {what: download times on a network, end: maximum, beyond: above}
  - {what: finishing times in a race, end: minimum, beyond: below}
  - {what: lifetimes of one kind of battery, end: minimum, beyond: below}
params:
  n: draw.integer(4, 15)
  reps: draw.step(1000, 9500, 500)
  many: draw.sample(range(200, 650, 50), 5)
  flawed: draw.sample([true, true, true, false, false, false], 5)
prompt: |
  An analyst wants an interval for the {{ end }} of all {{ what }}. The random sample has {{ n }}
  values, all different. The analyst draws {{ reps | thousands }} bootstrap resamples, and finds the {{ end }} of each.
parts:
  same:
    points: 2
    ask: Find the expected number of resamples whose {{ end }} is exactly the sample's {{ end }}.
    tolerance: {relative: 0.003}
    answer: reps * at_least_one(1 / n, n)
    mistakes:
      - name: one draw only
        answer: reps / n
        feedback: A resample has {{ n }} draws, and any of them can be the sample's {{ end }}.
      - name: complement
        answer: reps * (1 - 1 / n) ** n
        feedback: That counts the resamples in which every draw misses the {{ end }}.
        credit: 0.5
      - name: probability for count
        answer: at_least_one(1 / n, n)
        feedback: That is the probability for one resample. There are {{ reps | thousands }} of them.
        credit: 0.75
  unsafe:
    kind: multi
    points: 2
    ask: Here are five other studies. For which is the usual bootstrap interval **not** to be trusted?
    options:
      trees:
        text: The {{ 'maximum' if flawed[0] else 'median' }} height of a forest's trees, from a random sample of {{ many[0] }} trees
        feedback: >-
          {{ 'No resample can go above the tallest tree in the sample.' if flawed[0] else
          'A median of many independent values is a standard use of the bootstrap.' }}
      rents:
        text: The mean rent in a large city, from a random sample of {{ 4 if flawed[1] else many[1] }} apartments
        feedback: >-
          {{ 'Four values are too few to stand in for the population.' if flawed[1] else
          'A large random sample resembles the population, even if rents are skewed.' }}
      river:
        text: The mean level of a river over 30 years, from {{ many[2] }} {{ 'consecutive' if flawed[2] else 'randomly chosen' }} days
        feedback: >-
          {{ 'The level on one day depends on the day before, but resampling treats days as independent.'
          if flawed[2] else 'Days chosen at random are independent draws from the 30 years.' }}
      voters:
        text: The share of voters who want a new park, from {{ many[3] }} voters {{ 'who chose to call in' if flawed[3] else 'drawn by lottery' }}
        feedback: >-
          {{ 'People who call in are a biased sample, and every resample copies the bias.' if flawed[3]
          else 'A lottery gives a random sample, and a share is a mean of zeros and ones.' }}
      cars:
        text: The slope of price on age for used cars, from {{ many[4] }} random cars, resampling {{ 'price and age separately' if flawed[4] else 'price and age in pairs' }}
        feedback: >-
          {{ 'Resampling price and age separately breaks the link between them.' if flawed[4]
          else 'Resampling in pairs keeps each price with its age.' }}
    answer: '[name for name, bad in zip([trees, rents, river, voters, cars], flawed) if bad]'
solution_figures:
  piled:
    kind: pmf
    x: range(1, n + 1)
    y: >-
      [(j / n) ** n - ((j - 1) / n) ** n for j in (range(1, n + 1) if end == 'maximum' else range(n, 0,
      -1))]
    x_label: Rank in the sample of a resample's {{ end }}
    alt: >-
      The bar for the sample's own {{ end }} has the height {{ (same / reps) | fixed(2) }}. The others
      fall off quickly, and there is none {{ beyond }} it.
examples:
  - params: {n: 10, reps: 1000}
    answers: {same: 651.3215599}
