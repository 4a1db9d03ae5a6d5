title: Two quantities with a joint density
skills: [joint-density]
sections: [mit 9]
stories:
  - {first: the fuel in a station's tank at the start of a week, second: the amount of it that is sold that week, units: thousands of liters}
  - {first: the time that a customer spends in a post office, second: the part of that time spent waiting in line, units: minutes}
  - {first: the rain that falls on a field in a month, second: the part of it that soaks into the soil, units: centimeters}
pools:
  weights: [[1, 2], [1, 3], [1, 4], [1, 5], [1, 6], [2, 1], [2, 3], [2, 5], [3, 1], [3, 2], [3, 4], [3, 5],
            [4, 1], [4, 3], [4, 5], [5, 1], [5, 2], [5, 3], [5, 4], [6, 1]]
params:
  a: draw.integer(3, 12)
  pair: draw.choice(weights)
  p: pair[0]
  q: pair[1]
  r: draw.step(0.2, 0.8, 0.05)
working:
  volume: (2 * p + q) * a ** 3 / 6
  wedge: (p * r + q * r ** 2 / 2) * a ** 3 / 3
prompt: |
  Let $X$ be {{ first }}, and $Y$ {{ second }}, both in {{ units }}. Their joint density is

  $$f_{X,Y}(x, y) = c\,({{ p if p > 1 }}x + {{ q if q > 1 }}y)$$

  for $0 \le y \le x \le {{ a }}$, and 0 elsewhere. Here $c$ is a constant.

  Where a part asks for a density, type only the formula, without its range.
parts:
  of_x:
    kind: expression
    points: 2
    ask: Find the marginal density $f_X(x)$ for $0 < x < {{ a }}$. Leave $c$ as a letter.
    variables: {x: [0, 3], c: [0.5, 2]}
    answer: (p + 0.5 * q) * c * x ** 2
    also: ['3 * x ** 2 / a ** 3']
    mistakes:
      - name: rectangle limits
        answer: c * (p * a * x + q * a ** 2 / 2)
        feedback: You let $y$ run from 0 to {{ a }}. Sketch the region. For a fixed $x$, where is the density positive?
        credit: 0.25
      - name: wrong variable integrated
        answer: c * (p * (a ** 2 - x ** 2) / 2 + q * x * (a - x))
        feedback: That is the density of $Y$, written with the letter $x$. To keep $x$, integrate over $y$.
        credit: 0.25
      - name: wrong side of the diagonal
        answer: c * (p * x * (a - x) + q * (a ** 2 - x ** 2) / 2)
        feedback: You let $y$ run from $x$ to {{ a }}. Can $Y$ be larger than $X$?
        credit: 0.25
  of_y:
    kind: expression
    points: 3
    ask: Find the marginal density $f_Y(y)$ for $0 < y < {{ a }}$. Leave $c$ as a letter.
    variables: {y: [0, 3], c: [0.5, 2]}
    answer: c * (0.5 * p * a ** 2 + q * a * y - (0.5 * p + q) * y ** 2)
    also: ['6 * (0.5 * p * a ** 2 + q * a * y - (0.5 * p + q) * y ** 2) / ((2 * p + q) * a ** 3)']
    mistakes:
      - name: rectangle limits
        answer: c * (p * a ** 2 / 2 + q * a * y)
        feedback: You let $x$ run from 0 to {{ a }}. For a fixed $y$, how small can $x$ be?
        credit: 0.25
      - name: wrong variable integrated
        answer: (p + q / 2) * c * y ** 2
        feedback: That is the density of $X$, written with the letter $y$. To keep $y$, integrate over $x$.
        credit: 0.25
      - name: wrong side of the diagonal
        answer: (p / 2 + q) * c * y ** 2
        feedback: You let $x$ run from 0 to $y$. Can $X$ be smaller than $Y$?
        credit: 0.25
  constant:
    points: 2
    ask: Find $c$.
    possible: constant > 0
    answer: 1 / volume
    mistakes:
      - name: rectangle limits
        answer: 2 / ((p + q) * a ** 3)
        feedback: That makes the integral over the whole square equal 1. The density is positive on only part of the square.
        credit: 0.5
      - name: taken as uniform
        answer: 2 / a ** 2
        feedback: One over the area works only for a flat density. Here the height changes with $x$ and $y$.
      - name: wrong side of the diagonal
        answer: 6 / ((p + 2 * q) * a ** 3)
        feedback: You integrated over the triangle where $y$ is larger than $x$.
        credit: 0.5
      - name: integral for its reciprocal
        answer: volume
        feedback: That is the integral without $c$. What must $c$ times this number equal?
        credit: 0.5
  below:
    kind: probability
    ask: Find the probability that $Y$ is less than {{ r | percent }} of $X$.
    answer: constant * wedge
    mistakes:
      - name: share of the area
        answer: r
        feedback: That is the share of the triangle's area. The density is not flat, so you must integrate it.
solution_figures:
  region:
    kind: density
    x: [0, a]
    y: x
    shade: [0, a]
    x_label: x
    y_label: y
    alt: The triangle with corners (0, 0), ({{ a }}, 0) and ({{ a }}, {{ a }}) is shaded. It lies below the line y = x.
examples:
  # The integral of x + 2y over the triangle is 18, and over the part with y < x/2 it is 6.75.
  - params: {a: 3, pair: [1, 2], r: 0.5}
    answers: {of_x: 2c x^2, of_y: c(4.5 + 6y - 2.5y^2), constant: 1/18, below: 0.375}
