title: Chebyshev's bounds
skills: [chebyshev]
sections: [openstax 2.7, data8 14.2, mit 15]
stories:
  - {what: running times of the movies at a festival, unit: minutes, sds: [10, 18], means: [98, 125]}
  - {what: daily sales at a food truck, unit: dollars, sds: [40, 90], means: [500, 900]}
  - {what: weights of the apples from an orchard, unit: grams, sds: [12, 28], means: [150, 210]}
params:
  sigma: draw.step(sds[0], sds[1], 2)
  mu: draw.integer(means[0], means[1])
  k: draw.choice([1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5])
  far: draw.choice([1.5, 2, 2.5, 3, 3.5, 4, 5])
  share: draw.choice([0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95])
require:
  - k != far
prompt: |
  The {{ what }} have mean {{ mu }} and SD {{ sigma }} {{ unit }}. Nothing is known about the
  shape of their distribution. Use Chebyshev's inequality.
parts:
  inside:
    kind: probability
    ask: >-
      At least what proportion lie between {{ mu - k * sigma }} and {{ mu + k * sigma }}
      {{ unit }}?
    answer: chebyshev_within(k)
    mistakes:
      - name: k not squared
        answer: 1 - 1 / k
        feedback: The bound has the square of the number of SDs.
        credit: 0.25
      - name: tail for center
        answer: 1 / k ** 2
        feedback: That bounds the proportion outside the range.
        credit: 0.25
      - name: normal value
        answer: 2 * normal_cdf(k) - 1
        feedback: That holds for a bell curve, but the shape is unknown.
      - name: bound read as a percentage
        answer: chebyshev_within(k) / 100
        feedback: The bound $1 - 1/k^2$ is already a proportion.
  outside:
    kind: probability
    ask: At most what proportion are {{ far * sigma }} {{ unit }} or more from the mean?
    answer: 1 - chebyshev_within(far)
    mistakes:
      - name: k not squared
        answer: 1 / far
        feedback: The bound has the square of the number of SDs.
        credit: 0.25
      - name: center for tail
        answer: chebyshev_within(far)
        feedback: That bounds the proportion nearer than this.
        credit: 0.25
  reach:
    points: 2
    ask: >-
      You want an interval, from ${{ mu }} - d$ to ${{ mu }} + d$, that contains at least
      {{ share | percent }} of the values. Find the smallest $d$, in {{ unit }}, for which the
      inequality guarantees this. Do not round to a whole number.
    answer: sigma / sqrt(1 - share)
    mistakes:
      - name: no square root
        answer: sigma / (1 - share)
        feedback: Solving $1/k^2 = {{ 1 - share }}$ takes a square root.
      - name: left in SDs
        answer: 1 / sqrt(1 - share)
        feedback: That is the number of SDs. Convert it to {{ unit }}.
        credit: 0.5
examples:
  - params: {k: 5}
    answers: {inside: 0.96}
  - params: {k: 2}
    answers: {inside: 0.75}
solution_figures:
  reaches:
    kind: intervals
    low: '[mu - k * sigma, mu - far * sigma, mu - reach]'
    high: '[mu + k * sigma, mu + far * sigma, mu + reach]'
    labels: ['(a)', '(b)', '(c)']
    mark: mu
    x_label: '{{ unit | capitalize }}'
    alt: The intervals of the three parts, each centered on the mean, {{ mu }}.
