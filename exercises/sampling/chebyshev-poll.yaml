title: A poll's size, by Chebyshev
skills: [wlln-sample-size]
sections: [mit 15]
stories:
  - {people: voters, view: support a new stadium}
  - {people: subscribers, view: would pay for a print edition}
params:
  margin: draw.choice([0.01, 0.015, 0.02, 0.025, 0.03, 0.04, 0.05])
  risk: draw.choice([0.01, 0.02, 0.04, 0.05, 0.1])
  n: draw.step(3000, 20000, 500)
require:
  - n * margin ** 2 > 0.3
prompt: |
  An unknown proportion $p$ of {{ people }} {{ view }}. A pollster will estimate it by the
  proportion $M$ in an iid sample. Use Chebyshev's inequality, with the value of $p$ that is the
  worst case.
parts:
  bound:
    kind: probability
    ask: >-
      For a sample of {{ n | thousands }}, give the upper bound on $P(|M - p| \ge {{ margin }})$.
    answer: 0.25 / (n * margin ** 2)
    mistakes:
      - name: margin not squared
        answer: 0.25 / (n * margin)
        feedback: The inequality divides the variance by the square of the distance.
      - name: SD for variance
        answer: min(0.5 / (n * margin ** 2), 1)
        feedback: The largest SD of one answer is 0.5. What is the largest variance?
  size:
    kind: count
    points: 2
    ask: Find the smallest sample size for which that bound is at most {{ risk }}.
    answer: chebyshev_sample_size(margin, risk)
    mistakes:
      - name: margin not squared
        answer: ceil(0.25 / (margin * risk))
        feedback: The inequality divides the variance by the square of the distance.
      - name: normal approximation
        answer: proportion_sample_size(margin, 1 - risk)
        feedback: >-
          That is what the central limit theorem gives. Chebyshev assumes less, and asks for more.
        credit: 0.25
solution_figures:
  worst:
    kind: density
    x: '[0, 1]'
    y: x * (1 - x)
    x_label: p
    y_label: p(1 − p)
    alt: The curve p(1 − p) rises from 0 at p = 0 to 0.25 at p = 0.5, and falls back to 0 at p = 1.
