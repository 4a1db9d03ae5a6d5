title: Area under a density
skills: [density]
sections: [mit 8]
stories:
  - {what: the time until a pottery oven is cool enough to open, unit: days}
  - {what: the depth of the water in a rain barrel, unit: meters}
  - {what: the distance that a delivery robot covers on one trip, unit: kilometers}
params:
  top: draw.step(1.2, 3, 0.1)
  a: draw.step(0.3, top - 0.6, 0.1)
  b: draw.step(a + 0.2, top - 0.3, 0.1)
  rising: draw.choice([true, false])
  power: draw.choice([1, 2])
working:
  whole: top ** (power + 1) / (power + 1)
  # The areas under the curve without its constant, from 0 to a and from 0 to b.
  to_a: a ** (power + 1) / (power + 1) if rising else whole - (top - a) ** (power + 1) / (power + 1)
  to_b: b ** (power + 1) / (power + 1) if rising else whole - (top - b) ** (power + 1) / (power + 1)
  at_a: (a if rising else top - a) ** power
  at_b: (b if rising else top - b) ** power
prompt: |
  Let $X$ be {{ what }}, in {{ unit }}. Its density is
  $f(x) = c{% if rising %}x{% else %}({{ top }} - x){% endif %}{{ '^2' if power == 2 }}$ for $0 \le x \le {{ top }}$,
  and 0 elsewhere. The figure shows its shape, without the constant $c$.
figures:
  - kind: density
    x: [0, top]
    y: (x if rising else top - x) ** power
    shade: [a, b]
    x_label: '{{ unit | capitalize }}'
    y_label: f(x) / c
    alt: >-
      A {{ 'straight line' if power == 1 else 'curve' }} that {{ 'rises from' if rising else 'falls to' }} zero.
      The area under it from {{ a }} to {{ b }} is shaded.
parts:
  c:
    points: 3
    ask: Find the constant $c$.
    answer: 1 / whole
    mistakes:
      - name: height set to 1
        answer: 1 / top ** power
        feedback: It is the area under a density that equals 1, not its greatest height.
      - name: region taken as a rectangle
        answer: 1 / top ** (power + 1)
        feedback: The region under this density fills only part of a rectangle.
  between:
    kind: probability
    ask: Find $P({{ a }} < X < {{ b }})$.
    answer: c * (to_b - to_a)
    mistakes:
      - name: heights as probabilities
        answer: min(c * abs(at_b - at_a), 1)
        feedback: That is the difference of two heights. A probability is an area.
      - name: taken as uniform
        answer: (b - a) / top
        feedback: The density is not flat, so intervals of equal length are not equally likely.
  point:
    kind: probability
    points: 0.5
    ask: Find the probability that $X$ is either exactly {{ a }} or at least {{ b }}.
    answer: c * (whole - to_b)
    mistakes:
      - name: height added as a probability
        answer: min(c * (whole - to_b + at_a), 1)
        feedback: The density at {{ a }} is a height, not a probability. What is the area above a single point?
      - name: wrong side
        answer: c * to_b
        feedback: That is the area to the left of {{ b }}.
  middle:
    points: 3
    ask: Find the median of $X$, the value with half of the area on each side.
    answer: top * 0.5 ** (1 / (power + 1)) if rising else top * (1 - 0.5 ** (1 / (power + 1)))
    mistakes:
      - name: middle of the range
        answer: top / 2
        feedback: The density is higher on one side, so the middle of the range does not split the area evenly.
      - name: mean for median
        answer: top * (power + 1 if rising else 1) / (power + 2)
        feedback: That is the mean. The median is where the area to the left reaches one half.
solution_figures:
  half:
    kind: density
    x: [0, top]
    y: c * (x if rising else top - x) ** power
    shade: [0, middle]
    x_label: '{{ unit | capitalize }}'
    alt: The density, shaded from 0 to the median, {{ middle | sig(4) }}. The shaded area is one half.
