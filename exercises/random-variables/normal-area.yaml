title: Normal areas and percentiles
skills: [normal]
sections: [openintro 4.1, openstax 6.2, ap 2.11, mit 8]
stories:
  - {what: weight of a loaf from a bakery, unit: grams, low: 480, high: 820}
  - {what: time that a cyclist takes for a hill climb, unit: seconds, low: 150, high: 320}
  - {what: volume of juice in a bottle, unit: milliliters, low: 330, high: 760}
params:
  mu: draw.integer(low, high)
  sigma: draw.integer(6, 19)
  cut: mu + draw.choice([-1, 1]) * draw.integer(ceil(0.3 * sigma), floor(2.2 * sigma))
  q: draw.choice([0.05, 0.1, 0.15, 0.2, 0.25, 0.75, 0.8, 0.85, 0.9, 0.95])
  start: mu + draw.integer(ceil(-2 * sigma), floor(0.6 * sigma))
  end: start + draw.integer(ceil(0.6 * sigma), 2 * sigma)
working:
  z_start: (start - mu) / sigma
  z_end: (end - mu) / sigma
require:
  - cut != start and cut != end
prompt: |
  The {{ what }}, in {{ unit }}, is normal with mean {{ mu }} and **variance**
  {{ sigma * sigma }}.
figures:
  - kind: density
    x: [mu - 3.6 * sigma, mu + 3.6 * sigma]
    y: normal_pdf(x, mu, sigma)
    shade: [cut, inf]
    x_label: '{{ unit | capitalize }}'
    alt: A bell curve centered at {{ mu }}. The area to the right of {{ cut }} is shaded.
parts:
  z:
    ask: Convert {{ cut }} {{ unit }} to a $z$-score.
    tolerance: {decimals: 2}
    answer: (cut - mu) / sigma
    mistakes:
      - name: variance as SD
        answer: (cut - mu) / sigma ** 2
        feedback: A $z$-score counts standard deviations, and you were given the variance.
  above:
    kind: probability
    points: 0.5
    ask: Find the probability of a value above {{ cut }}, the shaded area.
    answer: 1 - normal_cdf(z)
    mistakes:
      - name: wrong tail
        answer: normal_cdf(z)
        feedback: That is the area to the left. Compare it with the picture.
        credit: 0.25
  value:
    points: 2
    ask: Find the {{ (100 * q) | ordinal }} percentile, in {{ unit }}.
    tolerance: {absolute: 0.01 * sigma}
    answer: normal_quantile(q, mu, sigma)
    mistakes:
      - name: wrong tail
        answer: normal_quantile(1 - q, mu, sigma)
        feedback: A percentile has that share of the values below it, not above.
        credit: 0.25
      - name: variance as SD
        answer: normal_quantile(q, mu, sigma ** 2)
        feedback: Multiply $z$ by the standard deviation, not the variance.
        credit: 0.25
      - name: z not converted
        answer: normal_quantile(q)
        feedback: That is the percentile's $z$-score. Convert it to {{ unit }}.
        credit: 0.5
  between:
    kind: probability
    points: 3
    ask: Find the probability of a value between {{ start }} and {{ end }} {{ unit }}.
    answer: normal_cdf(end, mu, sigma) - normal_cdf(start, mu, sigma)
    mistakes:
      - name: lower area not subtracted
        answer: normal_cdf(end, mu, sigma)
        feedback: That still includes the values below {{ start }}.
        credit: 0.25
      - name: variance as SD
        answer: normal_cdf(end, mu, sigma ** 2) - normal_cdf(start, mu, sigma ** 2)
        feedback: A $z$-score counts standard deviations, and you were given the variance.
        credit: 0.5
      - name: z-scores subtracted
        answer: normal_cdf((end - start) / sigma)
        feedback: Find an area for each end first. Then subtract the areas, not the $z$-scores.
solution_figures:
  percentile_area:
    kind: density
    x: [mu - 3.6 * sigma, mu + 3.6 * sigma]
    y: normal_pdf(x, mu, sigma)
    shade: [-inf, value]
    x_label: '{{ unit | capitalize }}'
    alt: A bell curve centered at {{ mu }}. The area to the left of {{ value | fixed(1) }} is shaded, and is {{ q }}.
  middle_area:
    kind: density
    x: [mu - 3.6 * sigma, mu + 3.6 * sigma]
    y: normal_pdf(x, mu, sigma)
    shade: [start, end]
    x_label: '{{ unit | capitalize }}'
    alt: A bell curve centered at {{ mu }}. The area from {{ start }} to {{ end }} is shaded.
examples:
  # Printed tables give 0.8413 below z = 1, 0.9772 below 2, and 1.645 for the 95th percentile.
  - params: {mu: 500, sigma: 10, cut: 510, q: 0.95, start: 490, end: 520}
    answers: {z: 1, above: 0.1587, value: 516.45, between: 0.8186}
