title: A normal approximation to the binomial
skills: [binomial-normal]
sections: [openintro 4.3, openstax 7.3, mit 22]
stories:
  - {trials: seeds are planted, success: sprouts, counted: seeds that sprout, chances: [0.75, 0.8, 0.85]}
  - {trials: invitations are sent, success: gets a reply, counted: replies, chances: [0.12, 0.15, 0.2, 0.25]}
  - {trials: penalty kicks are taken, success: scores a goal, counted: goals, chances: [0.72, 0.75, 0.8, 0.82]}
pools:
  events:
    - {words: at most, below: true, shift: 0.5}
    - {words: less than, below: true, shift: -0.5}
    - {words: at least, below: false, shift: -0.5}
    - {words: more than, below: false, shift: 0.5}
params:
  # With p far from a half, the exact binomial value is far enough from the approximation to tell them apart.
  p: draw.choice(chances)
  n: ceil(10 / min(p, 1 - p)) + draw.integer(0, 30)
  k: round(n * p + draw.choice([-1, 1]) * draw.uniform(0.3, 1.9) * sqrt(n * p * (1 - p)))
  m: n + draw.integer(5, 20)
  j: round(m * p + draw.choice([-1, 1]) * draw.uniform(0.5, 1.4) * sqrt(m * p * (1 - p)))
  event: draw.choice(events)
  start: round(m * p - draw.uniform(0.3, 1.7) * sqrt(m * p * (1 - p)))
  end: round(m * p + draw.uniform(0.3, 1.7) * sqrt(m * p * (1 - p)))
working:
  edge: k + event.shift
  sd_m: sqrt(m * p * (1 - p))
require:
  - abs(z) > 0.2
prompt: |
  Suppose that {{ n }} {{ trials }}. Each one {{ success }} with probability {{ p }}, independently
  of the others. Let $S$ be the number of {{ counted }}.
parts:
  center:
    ask: Find the mean of $S$.
    tolerance: {decimals: 2}
    answer: n * p
  sd:
    ask: Find the standard deviation of $S$.
    answer: sqrt(n * p * (1 - p))
    mistakes:
      - name: variance for SD
        answer: n * p * (1 - p)
        feedback: That is the variance.
        credit: 0.5
  z:
    ask: >-
      You want the probability that $S$ is {{ event.words }} {{ k }}. Find the $z$-score of the
      boundary, with the continuity correction.
    tolerance: {decimals: 2}
    answer: (edge - center) / sd
    mistakes:
      - name: no correction
        answer: (k - center) / sd
        feedback: The bar for {{ k }} reaches half a unit to each side. The boundary is one of its edges.
        credit: 0.5
      - name: correction in the wrong direction
        answer: (k - event.shift - center) / sd
        feedback: Does "{{ event.words }} {{ k }}" include {{ k }}? Its bar is all in or all out.
        credit: 0.5
      - name: variance as SD
        answer: (edge - center) / sd ** 2
        feedback: Divide by the SD, not the variance.
  chance:
    kind: probability
    points: 0.5
    ask: Use that $z$-score to approximate the probability that $S$ is {{ event.words }} {{ k }}.
    answer: normal_cdf(z) if event.below else 1 - normal_cdf(z)
    mistakes:
      - name: wrong tail
        answer: 1 - normal_cdf(z) if event.below else normal_cdf(z)
        feedback: That is the area on the other side of the boundary.
        credit: 0.25
      - name: exact binomial value
        answer: binomial_cdf(floor(edge), n, p) if event.below else 1 - binomial_cdf(floor(edge), n, p)
        feedback: That is the exact binomial probability. The question asks for the normal approximation.
        credit: 0.25
  exactly:
    kind: probability
    points: 2
    ask: >-
      Now suppose that {{ m }} {{ trials }} instead. Use the normal approximation, with the
      continuity correction, to find the probability that $S$ is exactly {{ j }}.
    answer: normal_cdf(j + 0.5, m * p, sd_m) - normal_cdf(j - 0.5, m * p, sd_m)
    mistakes:
      - name: no width
        answer: 0
        feedback: A point has no area under the curve, but the bar for {{ j }} is one unit wide.
      - name: exact binomial value
        answer: binomial_pmf(j, m, p)
        feedback: That is the exact binomial probability. The question asks for the normal approximation.
        credit: 0.25
  between:
    kind: probability
    points: 3
    ask: >-
      Suppose again that {{ m }} {{ trials }}. With the same method, find the probability that $S$ is at
      least {{ start }} and at most {{ end }}.
    answer: normal_cdf(end + 0.5, m * p, sd_m) - normal_cdf(start - 0.5, m * p, sd_m)
    mistakes:
      - name: no correction
        answer: normal_cdf(end, m * p, sd_m) - normal_cdf(start, m * p, sd_m)
        feedback: That takes only half of the bar for {{ start }}, and half of the bar for {{ end }}.
        credit: 0.5
      - name: correction in the wrong direction
        answer: normal_cdf(end - 0.5, m * p, sd_m) - normal_cdf(start + 0.5, m * p, sd_m)
        feedback: That leaves out the bars at both ends. Does the event include them?
        credit: 0.5
      - name: exact binomial value
        answer: binomial_cdf(end, m, p) - binomial_cdf(start - 1, m, p)
        feedback: That is the exact binomial probability. The question asks for the normal approximation.
        credit: 0.25
solution_figures:
  tail:
    kind: density
    x: '[center - 4 * sd, center + 4 * sd]'
    y: exp(-((x - center) / sd) ** 2 / 2) / (sd * sqrt(2 * pi))
    shade: '[-inf, edge] if event.below else [edge, inf]'
    x_label: Number of {{ counted }}
    alt: >-
      A normal curve centered on {{ center }}, shaded to the {{ 'left' if event.below else 'right' }} of
      {{ edge }}.
examples:
  - params: {n: 36, m: 36, p: 0.5, k: 21, j: 19, event: {words: at most, below: true, shift: 0.5}}
    answers: {z: 1.1667, chance: 0.8783274954, exactly: 0.1252786287}
