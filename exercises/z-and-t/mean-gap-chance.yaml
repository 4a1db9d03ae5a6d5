title: How the gap between two averages varies
skills: [difference-law]
sections: [openstax 10.2, ap 4.6]
stories:
  - {first: Gala apples, second: Fuji apples, quantity: weight, units: grams, typical: 175, scatter: 18}
  - first: morning trips
    second: evening trips
    quantity: travel time
    units: minutes
    typical: 48
    scatter: 7
  - first: Brand A batteries
    second: Brand B batteries
    quantity: running time
    units: minutes
    typical: 420
    scatter: 30
params:
  n1: draw.integer(8, 50)
  n2: draw.choice([size for size in range(8, 51) if abs(size - n1) >= 4])
  sigma1: round(scatter * draw.uniform(0.6, 1.4), 1)
  sigma2: round(scatter * draw.uniform(0.6, 1.4), 1)
  mu2: round(typical + scatter * draw.uniform(-1, 1), 1)
  mu1: round(mu2 + draw.choice([-1, 1]) * draw.uniform(0.4, 2.4) * sqrt(sigma1**2 / n1 + sigma2**2 / n2), 1)
  winner: draw.choice([1, 2])
working:
  v1: sigma1**2 / n1
  v2: sigma2**2 / n2
  toward: 1 if winner == 1 else -1
prompt: |
  The table describes the {{ quantity }}, in {{ units }}, in two large populations. Both are normally distributed.
  You plan to take an independent random sample from each, of the size shown.

  {{ table(['Mean μ', 'SD σ', 'Sample size'], [[mu1, sigma1, n1], [mu2, sigma2, n2]], ['1: ' ~ first, '2: ' ~ second]) }}

  The difference between the sample means, $\bar x_1 - \bar x_2$, will vary from one pair of samples to the next.
parts:
  center:
    ask: Find the mean of the sampling distribution of $\bar x_1 - \bar x_2$, in {{ units }}.
    answer: mu1 - mu2
    mistakes:
      - name: order reversed
        answer: mu2 - mu1
        feedback: Check which mean is subtracted from which.
        credit: 0.5
      - name: zero
        answer: 0
        feedback: The difference centers on 0 only when the two population means are equal.
  spread:
    points: 5
    ask: Find its standard deviation, in {{ units }}.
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
      - name: sample sizes ignored
        answer: sqrt(sigma1**2 + sigma2**2)
        feedback: That is for the difference between two single values. Means vary less.
        credit: 0.25
      - name: no root
        answer: v1 + v2
        feedback: That is the variance. One step remains.
        credit: 0.5
  chance:
    kind: probability
    points: 1.5
    ask: >-
      Find the probability that the sample of {{ first if winner == 1 else second }} has the larger
      mean.
    answer: normal_cdf(toward * center / spread)
    mistakes:
      - name: other side
        answer: normal_cdf(-toward * center / spread)
        feedback: >-
          That is the chance that the other sample has the larger mean. Which sign must $\bar x_1 - \bar
          x_2$ have?
        credit: 0.25
  single:
    kind: probability
    points: 3
    ask: >-
      Now pick just one member of each population, independently. Find the probability that the one from
      population {{ winner }} has the larger {{ quantity }}.
    answer: normal_cdf(toward * (mu1 - mu2) / sqrt(sigma1**2 + sigma2**2))
    mistakes:
      - name: same as for means
        answer: normal_cdf(toward * (mu1 - mu2) / sqrt(v1 + v2))
        feedback: Single values vary more than means do. What are the sample sizes now?
      - name: SDs added
        answer: normal_cdf(toward * (mu1 - mu2) / (sigma1 + sigma2))
        feedback: Standard deviations do not add, for single values or for means.
        credit: 0.25
      - name: other side
        answer: normal_cdf(-toward * (mu1 - mu2) / sqrt(sigma1**2 + sigma2**2))
        feedback: That is the chance that the other one is larger.
        credit: 0.5
solution_figures:
  gap_curve:
    kind: density
    x: [center - 4 * spread, center + 4 * spread]
    y: exp(-((x - center) / spread)**2 / 2) / spread / sqrt(2 * pi)
    shade: [0 if winner == 1 else -inf, inf if winner == 1 else 0]
    x_label: Sample mean 1 minus sample mean 2
    alt: >-
      A normal curve centered at {{ center }}, shaded to the {{ 'right' if winner == 1 else 'left' }} of
      0.
examples:
  # By hand: 36/12 + 16/16 = 4. The areas are R's pnorm(1) and pnorm(2 / sqrt(52)).
  - params: {mu1: 50, mu2: 48, sigma1: 6, sigma2: 4, n1: 12, n2: 16, winner: 1}
    answers: {center: 2, spread: 2, chance: 0.8413, single: 0.6092}
