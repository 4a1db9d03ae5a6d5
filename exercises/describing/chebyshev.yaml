title: Chebyshev's bounds
skills: [chebyshev]
stories:
  - {what: flight delays at an airport, unit: minutes}
  - {what: daily sales at a kiosk, unit: dollars}
  - {what: lengths of the calls to a help line, unit: seconds}
params:
  sigma: draw.step(10, 40, 2)
  mu: 6 * sigma + draw.integer(0, 60)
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
    ask: >-
      Find the fewest {{ unit }} on each side of the mean that are sure, by this inequality, to hold
      at least {{ share | percent }}. Do not round to a whole number.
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
