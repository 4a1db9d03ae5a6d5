title: One quantity, when the other is known
skills: [conditional-density]
sections: [mit 9]
stories:
  - {setting: A technician has up to, limit: hours a day for two kinds of work, first: the hours spent on repairs, second: the hours spent on inspections}
  - {setting: A truck can carry up to, limit: tons, first: the tons of sand in a load, second: the tons of gravel in that load}
  - {setting: A farm may pump up to, limit: million liters of water a month, first: the amount used for corn, second: 'the amount used for beans, both in millions of liters'}
pools:
  weights: [[1, 2], [1, 3], [1, 4], [1, 5], [2, 1], [2, 3], [2, 5], [3, 1], [3, 2], [3, 4], [3, 5],
            [4, 1], [4, 3], [4, 5], [5, 1], [5, 2], [5, 3], [5, 4], [6, 1], [7, 1], [7, 2]]
params:
  a: draw.integer(6, 14)
  pair: draw.choice(weights)
  p: pair[0]
  q: pair[1]
  seen: draw.sample(range(1, a - 2), 2)
  y0: seen[0]
  y1: seen[1]
  t: draw.integer(1, a - y1 - 1)
  top: 6 // gcd(6, (p + q) * a ** 3)
  bottom: (p + q) * a ** 3 * top // 6
working:
  # The areas of the slices at y0 and at y1, without the density's constant.
  slice0: p * (a - y0) ** 2 / 2 + q * y0 * (a - y0)
  room: a - y1
  slice1: p * room ** 2 / 2 + q * y1 * room
  to_t: p * t ** 2 / 2 + q * y1 * t
  moment: p * room ** 3 / 3 + q * y1 * room ** 2 / 2
require:
  - to_t / slice1 > 0.04
prompt: |
  {{ setting }} {{ a }} {{ limit }}. Let $X$ be {{ first }}, and $Y$ {{ second }}. Their joint density is

  $$f_{X,Y}(x, y) = \frac{ {% if top > 1 %}{{ top }}({% endif %}{{ p if p > 1 }}x + {{ q if q > 1 }}y{{ ')' if top > 1 }} }{ {{ bottom }} }$$

  where $x \ge 0$, $y \ge 0$ and $x + y \le {{ a }}$. It is 0 elsewhere.

  Where a part asks for a formula, type only the formula, without its range.
parts:
  marginal:
    points: 1.5
    ask: Find $f_Y({{ y0 }})$, the marginal density of $Y$ at {{ y0 }}.
    possible: marginal > 0
    answer: top * slice0 / bottom
    tolerance: {relative: 0.005}
    mistakes:
      - name: rectangle limits
        answer: top * (p * a ** 2 / 2 + q * y0 * a) / bottom
        feedback: You let $x$ run from 0 to {{ a }}. When $y = {{ y0 }}$, how large can $x$ be?
        credit: 0.25
      - name: marginal of X
        answer: top * (q * (a - y0) ** 2 / 2 + p * y0 * (a - y0)) / bottom
        feedback: That is $f_X({{ y0 }})$. Hold $y$ fixed, and integrate over $x$.
        credit: 0.25
  x_given:
    kind: expression
    ask: Find the conditional density $f_{X \mid Y}(x \mid {{ y0 }})$, for those $x$ at which it is positive.
    variables: {x: [0, 3]}
    answer: top * (p * x + q * y0) / (bottom * marginal)
    mistakes:
      - name: not normalized
        answer: top * (p * x + q * y0) / bottom
        feedback: That slice of the joint density has the right shape, but its area is not 1.
        credit: 0.25
      - name: divided by the marginal of X
        answer: (p * x + q * y0) / (p * x * (a - x) + q * (a - x) ** 2 / 2)
        feedback: You divided by $f_X(x)$. Divide by the density of the variable whose value is known.
        credit: 0.25
  y_given:
    kind: expression
    points: 3
    ask: >-
      Now condition on $X$ instead. Find $f_{Y \mid X}(y \mid x)$ as a formula in both $x$ and $y$, for the points
      at which it is positive.
    variables: {x: [0, 3], y: [0.1, 2.9]}
    answer: (p * x + q * y) / (p * x * (a - x) + q * (a - x) ** 2 / 2)
    mistakes:
      - name: not normalized
        answer: top * (p * x + q * y) / bottom
        feedback: That is the joint density. For a fixed $x$, a conditional density must integrate to 1 over $y$.
      - name: divided by the wrong marginal
        answer: (p * x + q * y) / (q * y * (a - y) + p * (a - y) ** 2 / 2)
        feedback: That is $f_{X \mid Y}(x \mid y)$. Which variable is known here?
        credit: 0.25
      - name: rectangle limits
        answer: (p * x + q * y) / (p * x * a + q * a ** 2 / 2)
        feedback: In finding $f_X(x)$, you let $y$ run from 0 to {{ a }}. Its upper limit depends on $x$.
        credit: 0.5
  chance:
    kind: probability
    points: 2
    ask: Suppose now that $Y = {{ y1 }}$. Find $P(X \le {{ t }} \mid Y = {{ y1 }})$.
    answer: to_t / slice1
    mistakes:
      - name: not normalized
        answer: top * to_t / bottom
        feedback: You integrated the joint density along the slice. First rescale the slice so that its whole area is 1.
        credit: 0.25
      - name: taken as uniform
        answer: t / room
        feedback: Given $Y$, the density of $X$ is not flat, so you cannot just compare lengths.
      - name: rectangle limits
        answer: to_t / (p * a ** 2 / 2 + q * y1 * a)
        feedback: When $Y = {{ y1 }}$, can $X$ be as large as {{ a }}?
        credit: 0.5
  average:
    points: 1.5
    ask: Find $E[X \mid Y = {{ y1 }}]$.
    answer: moment / slice1
    tolerance: {relative: 0.005}
    mistakes:
      - name: not normalized
        answer: top * moment / bottom
        feedback: You weighted $x$ by the joint density. The weights must be a density in $x$, with area 1.
        credit: 0.25
      - name: middle of the range
        answer: room / 2
        feedback: The middle of the range is the mean of a flat density. This one rises with $x$.
solution_figures:
  cut:
    kind: density
    x: [0, room]
    y: (p * x + q * y1) / slice1
    shade: [0, t]
    x_label: x
    y_label: Density, given Y = {{ y1 }}
    alt: A straight line that rises as x goes from 0 to {{ room }}. The area from 0 to {{ t }} is shaded.
examples:
  # The density is (x + 2y)/108. The slices at y = 2 and y = 3 are trapezoids with areas 24 and 22.5.
  - params: {a: 6, pair: [1, 2], seen: [2, 3], t: 1}
    answers: {marginal: 2/9, x_given: (x + 4)/24, y_given: (x + 2y)/(36 - 6x), chance: 13/45, average: 1.6}
