title: A lead in a poll, and a change between polls
skills: [se-proportion]
sections: [openintro 6.2]
stories:
  - {people: voters, question: whom they want as mayor, first: Alvarez, second: Brooks}
  - {people: residents, question: what the city should build next, first: a park, second: a library}
  - {people: customers, question: which flavor they like best, first: vanilla, second: chocolate}
params:
  n: round(300 * 6 ** draw.uniform(0, 1), -1)
  a: round(n * draw.uniform(0.2, 0.52))
  b: round(a - n * draw.uniform(0.02, 0.13))
  m: round(300 * 6 ** draw.uniform(0, 1), -1)
  later: round(m * (a / n + draw.uniform(-0.07, 0.07)))
  later_b: round(m * (b / n + draw.uniform(-0.04, 0.04)))
working:
  p: a / n
  q: b / n
  p2: later / m
  q2: later_b / m
require:
  - a + b < 0.95 * n
  - later + later_b < 0.97 * m and later_b >= 10
prompt: |
  A poll asks a simple random sample of {{ n | thousands }} {{ people }}, from a very large population,
  {{ question }}. Each person gives one answer: {{ a }} choose {{ first }}, {{ b }} choose
  {{ second }}, and the rest give other answers. Write proportions and their standard errors as decimals.
parts:
  se:
    ask: Estimate the standard error of the sample proportion who choose {{ first }}.
    answer: proportion_se(p, n)
    points: 2
    mistakes:
      - name: count for sample size
        answer: proportion_se(p, a)
        feedback: The proportion is an average over everyone who was asked.
  change:
    ask: >-
      A month later, a new and independent poll of {{ m | thousands }} {{ people }} finds that {{ later }} choose
      {{ first }}. Estimate the standard error of the change in that proportion between the polls.
    answer: sqrt(se ** 2 + proportion_se(p2, m) ** 2)
    also:
      - sqrt((a + later) / (n + m) * (1 - (a + later) / (n + m)) * (1 / n + 1 / m))
    mistakes:
      - name: standard errors added
        answer: se + proportion_se(p2, m)
        feedback: Independent errors partly cancel. Add the variances, not the standard errors.
        credit: 0.25
      - name: one poll's error only
        answer: proportion_se(p2, m)
        feedback: The first poll has a chance error too.
      - name: samples merged
        answer: proportion_se((a + later) / (n + m), n + m)
        feedback: That is for one proportion from both samples together. A change subtracts two proportions.
  scores:
    ask: >-
      Go back to the first poll. Score each person $+1$ for {{ first }}, $-1$ for {{ second }}, and 0
      for any other answer. Find the standard deviation of the {{ n | thousands }} scores.
    answer: sqrt(p + q - (p - q) ** 2)
    also:
      - sqrt((p + q - (p - q) ** 2) * n / (n - 1))
    points: 2
    mistakes:
      - name: variance for SD
        answer: p + q - (p - q) ** 2
        feedback: That is the variance. One step remains.
        credit: 0.5
      - name: proportions taken as independent
        answer: sqrt(p * (1 - p) + q * (1 - q))
        feedback: A person who gives one answer cannot give the other, so the two are not independent.
  lead:
    ask: >-
      The *lead* in the first poll is the proportion for {{ first }} minus the proportion for
      {{ second }}. Estimate its standard error.
    answer: mean_se(scores, n)
    mistakes:
      - name: proportions taken as independent
        answer: sqrt((p * (1 - p) + q * (1 - q)) / n)
        feedback: Both proportions come from one sample. When one is too high, the other tends to be too low.
      - name: one proportion's error only
        answer: proportion_se(p, n)
        feedback: That is for one proportion. What is the mean of the scores in (c)?
  later_lead:
    ask: >-
      In the later poll of {{ m | thousands }}, {{ later }} choose {{ first }} and {{ later_b }} choose
      {{ second }}. Estimate the standard error of the lead in that poll.
    answer: sqrt((p2 + q2 - (p2 - q2) ** 2) / m)
    points: 3
    mistakes:
      - name: proportions taken as independent
        answer: sqrt((p2 * (1 - p2) + q2 * (1 - q2)) / m)
        feedback: Both proportions come from one sample. When one is too high, the other tends to be too low.
      - name: one proportion's error only
        answer: proportion_se(p2, m)
        feedback: That is for one proportion. The lead depends on both.
solution_figures:
  scores:
    kind: pmf
    x: '[-1, 0, 1]'
    y: '[q, 1 - p - q, p]'
    x_label: Score
    y_label: Share of the sample
    alt: >-
      The score is −1 for {{ q | percent(0) }} of the sample, +1 for {{ p | percent(0) }}, and 0 for the
      rest.
examples:
  - params: {n: 400, a: 200, b: 120, m: 100, later: 50, later_b: 30}
    answers: {se: 0.025, change: 0.05590169944, scores: 0.8717797887, lead: 0.04358898944, later_lead: 0.08717797887}
