title: How the gap between two shares varies
skills: [difference-law]
sections: [ap 3.9]
stories:
  - first: juniors
    second: seniors
    place: a state's high schools
    act: eat the school lunch
    low: 0.45
    high: 0.7
  - {first: renters, second: homeowners, place: a large city, act: own a bicycle, low: 0.25, high: 0.5}
  - {first: northern voters, second: southern voters, place: a state, act: vote by mail, low: 0.2, high: 0.6}
params:
  n1: draw.step(80, 400, 10)
  n2: draw.choice([size for size in range(80, 401, 10) if abs(size - n1) >= 30])
  p2: draw.step(low, high, 0.01)
  p1: round(p2 + draw.choice([-1, 1]) * draw.step(0.02, 0.09, 0.01), 2)
  winner: draw.choice([1, 2])
  goal: draw.step(0.012, 0.028, 0.001)
working:
  v1: p1 * (1 - p1) / n1
  v2: p2 * (1 - p2) / n2
  toward: 1 if winner == 1 else -1
  exact_size: (p1 * (1 - p1) + p2 * (1 - p2)) / goal**2
require:
  - min(n1 * p1, n2 * p2) >= 12 and abs(p1 - p2) < 2.4 * sqrt(v1 + v2)
prompt: |
  In {{ place }}, {{ p1 | percent }} of all {{ first }} and {{ p2 | percent }} of all {{ second }} {{ act }}.
  A survey will take independent random samples of {{ n1 }} {{ first }} and {{ n2 }} {{ second }}. Each
  sample is a tiny part of its population.

  Let $\hat p_1$ and $\hat p_2$ be the shares who {{ act }} among the sampled {{ first }} and {{ second }},
  in that order. Answer in proportions, not percentages.
parts:
  center:
    ask: Find the mean of the sampling distribution of $\hat p_1 - \hat p_2$.
    answer: p1 - p2
    mistakes:
      - name: order reversed
        answer: p2 - p1
        feedback: Check which share is subtracted from which.
        credit: 0.5
      - name: zero
        answer: 0
        feedback: The difference centers on 0 only when the two population shares are equal.
  spread:
    points: 5
    ask: Find its standard deviation.
    answer: sqrt(v1 + v2)
    possible: spread > 0
    mistakes:
      - name: SDs added
        answer: sqrt(v1) + sqrt(v2)
        feedback: >-
          Standard deviations do not add, because independent errors partly cancel. What does add?
        credit: 0.25
      - name: variances subtracted
        answer: sqrt(abs(v1 - v2))
        feedback: Subtracting a second uncertain number cannot make the result more certain.
        credit: 0.25
      - name: no root
        answer: v1 + v2
        feedback: That is the variance. One step remains.
        credit: 0.5
  chance:
    kind: probability
    points: 1.5
    ask: >-
      Use the normal curve, with no continuity correction, to find the probability that the sample of {{
      first if winner == 1 else second }} shows the larger share.
    answer: normal_cdf(toward * center / spread)
    mistakes:
      - name: other side
        answer: normal_cdf(-toward * center / spread)
        feedback: >-
          That is the chance that the other sample shows the larger share. Which sign must $\hat p_1 -
          \hat p_2$ have?
        credit: 0.25
  size:
    kind: count
    points: 3
    ask: >-
      Suppose instead that both samples have the same size. What is the smallest size for each that
      brings the standard deviation of $\hat p_1 - \hat p_2$ down to {{ goal }} or less?
    answer: ceil(exact_size)
    mistakes:
      - name: rounded down
        answer: floor(exact_size)
        when: floor(exact_size) != ceil(exact_size)
        feedback: >-
          With that size the standard deviation is still a little too large. Which way must you round?
        credit: 0.75
      - name: one group only
        answer: ceil(p1 * (1 - p1) / goal**2)
        feedback: That covers the error of one sample. The difference has an error from each.
        credit: 0.25
      - name: goal not squared
        answer: ceil(exact_size * goal)
        feedback: To remove the root, square both sides of the equation.
solution_figures:
  gap_curve:
    kind: density
    x: [center - 4 * spread, center + 4 * spread]
    y: exp(-((x - center) / spread)**2 / 2) / spread / sqrt(2 * pi)
    shade: [0 if winner == 1 else -inf, inf if winner == 1 else 0]
    x_label: Sample share 1 minus sample share 2
    alt: >-
      A normal curve centered at {{ center }}, shaded to the {{ 'right' if winner == 1 else 'left' }} of
      0.
examples:
  # By hand: 0.25/100 + 0.24/100 = 0.07 squared, and 0.49/0.0009 = 544.4. The area is R's pnorm(10 / 7).
  - params: {p1: 0.5, p2: 0.4, n1: 100, n2: 100, winner: 1, goal: 0.03}
    answers: {center: 0.1, spread: 0.07, chance: 0.9234, size: 545}
