title: Binomial probabilities
skills: [binomial]
sections: [openintro 4.3, openstax 4.3, ap 2.10, mit 7]
stories:
  - {trials: patients are given a drug, success: respond to it}
  - {trials: customers are offered a warranty, success: buy it}
  - {trials: eggs are placed in an incubator, success: hatch}
params:
  n: draw.integer(6, 12)
  p: draw.step(0.15, 0.7, 0.05)
  k: draw.integer(2, 4)
working:
  counts: array(range(n + 1))
require:
  - 0.05 < binomial_cdf(k - 1, n, p) < 0.9
prompt: |
  Suppose that {{ n }} {{ trials }}. Each will {{ success }} with probability {{ p }},
  independently of the others. Let $X$ be how many of them do.
parts:
  exactly:
    kind: probability
    points: 2
    ask: Find $P(X = {{ k }})$.
    answer: binomial_pmf(k, n, p)
    mistakes:
      - name: no coefficient
        answer: p ** k * (1 - p) ** (n - k)
        feedback: >-
          That is the chance of one particular order. In how many ways can the {{ k }} be placed?
        credit: 0.25
      - name: p and 1 − p swapped
        answer: binomial_pmf(k, n, 1 - p)
        feedback: Check which probability is raised to the power {{ k }}.
        credit: 0.25
      - name: failures left out
        answer: min(comb(n, k) * p ** k, 1)
        feedback: The other {{ n - k }} must all fail, and that has a probability too.
  at_least:
    kind: probability
    points: 2
    ask: Find $P(X \ge {{ k }})$.
    answer: 1 - binomial_cdf(k - 1, n, p)
    mistakes:
      - name: tail off by one
        answer: 1 - binomial_cdf(k, n, p)
        feedback: That is $P(X > {{ k }})$. The event includes {{ k }} itself.
        credit: 0.5
      - name: wrong tail
        answer: binomial_cdf(k, n, p)
        feedback: That is $P(X \le {{ k }})$.
  spread:
    ask: Find the standard deviation of $X$.
    answer: sqrt(n * p * (1 - p))
    mistakes:
      - name: variance for SD
        answer: n * p * (1 - p)
        feedback: That is the variance.
        credit: 0.5
      - name: SD of the proportion
        answer: sqrt(p * (1 - p) / n)
        feedback: That is the SD of $X/{{ n }}$, not of the count.
solution_figures:
  tail:
    kind: bars
    labels: counts
    y: '[binomial_pmf(counts, n, p) * (counts < k), binomial_pmf(counts, n, p) * (counts >= k)]'
    groups: ['Not in the event', 'In the event']
    stacked: true
    x_label: Value of X
    y_label: Probability
    alt: The binomial probabilities for 0 to {{ n }}. The bars from {{ k }} on are dark, and add up to {{ at_least | sig(4) }}.
examples:
  - params: {n: 10, p: 0.3, k: 3}
    answers: {exactly: 0.266827932}
