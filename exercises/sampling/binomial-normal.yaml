title: A normal approximation to the binomial
skills: [binomial-normal]
stories:
  - {trials: seeds are sown, success: sprouts}
  - {trials: invitations are sent, success: gets a reply}
  - {trials: penalty kicks are taken, success: scores}
params:
  n: draw.integer(30, 100)
  p: draw.step(0.3, 0.7, 0.05)
  k: round(n * p + draw.choice([-1, 1]) * draw.uniform(0.4, 1.8) * sqrt(n * p * (1 - p)))
  j: round(n * p + draw.uniform(-1.6, 1.6) * sqrt(n * p * (1 - p)))
prompt: |
  Suppose that {{ n }} {{ trials }}. Each {{ success }} with probability {{ p }}, independently.
  Let $S$ be how many of the {{ n }} do so.
parts:
  sd:
    ask: Find the standard deviation of $S$.
    answer: sqrt(n * p * (1 - p))
    mistakes:
      - name: variance for SD
        answer: n * p * (1 - p)
        feedback: That is the variance.
        credit: 0.5
  at_most:
    kind: probability
    points: 2
    ask: Use the normal approximation, with the continuity correction, to find $P(S \le {{ k }})$.
    answer: normal_cdf(k + 0.5, n * p, sd)
    mistakes:
      - name: no correction
        answer: normal_cdf(k, n * p, sd)
        feedback: >-
          The bar for {{ k }} reaches half a unit to each side. You have left half of it out.
        credit: 0.5
      - name: correction in the wrong direction
        answer: normal_cdf(k - 0.5, n * p, sd)
        feedback: The event includes {{ k }}, so the area must include its whole bar.
        credit: 0.5
      - name: variance as SD
        answer: normal_cdf(k + 0.5, n * p, sd ** 2)
        feedback: Standardize with the SD, not the variance.
  exactly:
    kind: probability
    ask: Use the normal approximation, with the continuity correction, to find $P(S = {{ j }})$.
    answer: normal_cdf(j + 0.5, n * p, sd) - normal_cdf(j - 0.5, n * p, sd)
    mistakes:
      - name: no width
        answer: 0
        feedback: A point has no area under the curve, but the bar for {{ j }} is one unit wide.
examples:
  - params: {n: 36, p: 0.5, k: 21, j: 19}
    answers: {at_most: 0.8783274954, exactly: 0.1252786287}
