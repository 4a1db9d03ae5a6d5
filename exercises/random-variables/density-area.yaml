title: Area under a density
skills: [density]
stories:
  - {what: the time until a kiln is cool enough to open, unit: days}
  - {what: the depth of the water in a rain barrel, unit: meters}
  - {what: the distance that a delivery robot covers on one trip, unit: kilometers}
params:
  top: draw.step(0.8, 3, 0.1)
  a: draw.step(0.2, top - 0.4, 0.1)
  b: draw.step(a + 0.2, top - 0.1, 0.1)
  at: draw.choice([a, b])
prompt: |
  Let $X$ be {{ what }}, in {{ unit }}. Its density is $f(x) = cx$ for $0 \le x \le {{ top }}$,
  and 0 elsewhere.
figures:
  - kind: density
    x: [0, top]
    y: 2 * x / top ** 2
    shade: [a, b]
    x_label: '{{ unit | capitalize }}'
    alt: A straight line that rises from the origin. The area under it from {{ a }} to {{ b }} is shaded.
parts:
  c:
    ask: Find the constant $c$.
    answer: 2 / top ** 2
    mistakes:
      - name: height set to 1
        answer: 1 / top
        feedback: It is the area under a density that equals 1, not its greatest height.
      - name: rectangle for triangle
        answer: 1 / top ** 2
        feedback: The region under this density is a triangle.
  between:
    kind: probability
    points: 2
    ask: Find $P({{ a }} < X < {{ b }})$.
    answer: c * (b ** 2 - a ** 2) / 2
    mistakes:
      - name: heights as probabilities
        answer: min(c * (b - a), 1)
        feedback: That is the difference of two heights. A probability is an area.
      - name: width omitted
        answer: min(c * (a + b) / 2, 1)
        feedback: That is the average height over the interval. An area also needs its width.
      - name: taken as uniform
        answer: (b - a) / top
        feedback: 'The density is not flat: larger values are likelier.'
  point:
    kind: probability
    ask: Find $P(X = {{ at }})$.
    answer: 0
    mistakes:
      - name: height as probability
        answer: min(c * at, 1)
        feedback: That is the density there. What is the area above a single point?
