title: The chance of a large total
skills: [clt-probability]
sections: [openstax 7.2, mit 22]
stories:
  - {things: parcels, holder: A van is loaded with, what: weight, unit: kilograms}
  - {things: repair jobs, holder: A workshop takes on, what: duration, unit: hours}
  - {things: video files, holder: A disk is to hold, what: size, unit: gigabytes}
params:
  mu: draw.step(2, 9, 0.5)
  sigma: round(mu * draw.uniform(0.4, 1), 1)
  n: draw.integer(50, 150)
  limit: round(n * mu + draw.uniform(0.3, 2.2) * sigma * sqrt(n))
  gap: round(draw.uniform(0.5, 2) * sigma / sqrt(n), 2)
prompt: |
  {{ holder }} {{ n }} {{ things }}. Their {{ what }}s are independent, and all have the same
  skewed distribution, with mean {{ mu }} and SD {{ sigma }} {{ unit }}.
parts:
  total_sd:
    points: 2
    ask: Find the standard deviation of their total {{ what }}.
    answer: sigma * sqrt(n)
    mistakes:
      - name: SDs added
        answer: n * sigma
        feedback: It is the variances of independent terms that add.
      - name: SD of the mean
        answer: sigma / sqrt(n)
        feedback: That is the SD of their mean. A total varies more than one term.
  over:
    kind: probability
    points: 2
    ask: >-
      Use the central limit theorem to approximate the probability that the total exceeds
      {{ limit }} {{ unit }}.
    answer: 1 - normal_cdf(limit, n * mu, total_sd)
    mistakes:
      - name: wrong tail
        answer: normal_cdf(limit, n * mu, total_sd)
        feedback: That is the chance of staying below.
        credit: 0.5
      - name: SD of one term
        answer: 1 - normal_cdf(limit, n * mu, sigma)
        feedback: Standardize with the SD of the total.
  near:
    points: 3
    kind: probability
    ask: >-
      Approximate the probability that their mean {{ what }} is within {{ gap }} {{ unit }} of
      {{ mu }}.
    answer: 2 * normal_cdf(gap, 0, sigma / sqrt(n)) - 1
    mistakes:
      - name: SD of one term
        answer: 2 * normal_cdf(gap, 0, sigma) - 1
        feedback: A mean of {{ n }} varies far less than one value.
      - name: one side only
        answer: normal_cdf(gap, 0, sigma / sqrt(n))
        feedback: The mean can also be too low. Take off both tails.
        credit: 0.25
solution_figures:
  tail:
    kind: density
    x: '[n * mu - 4 * total_sd, n * mu + 4 * total_sd]'
    y: exp(-((x - n * mu) / total_sd) ** 2 / 2) / (total_sd * sqrt(2 * pi))
    shade: '[limit, inf]'
    x_label: Total {{ what }} ({{ unit }})
    alt: A normal curve centered on {{ n * mu }}, shaded to the right of {{ limit }}.
  middle:
    kind: density
    x: '[mu - 4 * total_sd / n, mu + 4 * total_sd / n]'
    y: exp(-((x - mu) / (total_sd / n)) ** 2 / 2) / (total_sd / n * sqrt(2 * pi))
    shade: '[mu - gap, mu + gap]'
    x_label: Mean {{ what }} ({{ unit }})
    alt: A normal curve centered on {{ mu }}, shaded from {{ mu - gap }} to {{ mu + gap }}.
examples:
  - params: {mu: 2, sigma: 2, n: 100, limit: 210}
    answers: {over: 0.3085375387}
