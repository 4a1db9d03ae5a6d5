title: Recognizing a normal density
skills: [normal-kernel]
sections: [mit 14]
stories:
  - {what: the offset of a clock}
  - {what: the drift of a compass}
  - {what: the bias of a scale}
params:
  a: draw.step(0.2, 6, 0.1)
  b: draw.choice([-1, 1]) * draw.integer(2, 15)
  c: draw.integer(1, 9)
require:
  - a != 1
prompt: |
  After some measurements, the posterior density of $\Theta$, {{ what }}, is proportional to

  $$\exp\left(-({{ a }}\theta^2 + {{ b }}\theta + {{ c }})\right).$$
parts:
  center:
    points: 3
    ask: Find the posterior mean of $\Theta$.
    answer: '-b / (2 * a)'
    mistakes:
      - name: sign of the mean
        answer: b / (2 * a)
        feedback: The density peaks where the quadratic is smallest. Check the sign.
        credit: 0.25
      - name: factor 2 lost
        answer: '-b / a'
        feedback: 'Expand $(\theta - m)^2$: its middle term has a factor of 2.'
  spread:
    points: 3
    ask: Find the posterior variance of $\Theta$.
    possible: spread > 0
    answer: 1 / (2 * a)
    mistakes:
      - name: factor 2 lost
        answer: 1 / a
        feedback: A normal density has $2\sigma^2$, not $\sigma^2$, under the square.
        credit: 0.25
      - name: SD for variance
        answer: sqrt(1 / (2 * a))
        feedback: That is the standard deviation.
        credit: 0.5
      - name: not inverted
        answer: 2 * a
        feedback: A larger coefficient makes the density fall faster, and so the variance smaller.
  second:
    points: 0.5
    ask: Find the posterior mean of $\Theta^2$.
    answer: spread + center ** 2
    mistakes:
      - name: square of the mean
        answer: center ** 2
        when: center ** 2 < 30 * spread
        feedback: $E[\Theta^2]$ exceeds the square of the mean. By how much?
solution_figures:
  posterior:
    kind: density
    x: [center - 4 * sqrt(spread), center + 4 * sqrt(spread)]
    y: normal_pdf(x, center, sqrt(spread))
    shade: [center - sqrt(spread), center + sqrt(spread)]
    x_label: θ
    alt: A bell curve centered at {{ center | sig(4) }}, shaded for one SD, {{ sqrt(spread) | sig(4) }}, on each side.
examples:
  # 2θ² − 12θ + 5 is 2(θ − 3)² − 13.
  - params: {a: 2, b: -12, c: 5}
    answers: {center: 3, spread: 0.25, second: 9.25}
