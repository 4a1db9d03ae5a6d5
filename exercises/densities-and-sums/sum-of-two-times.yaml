title: The density of a total time
skills: [convolution]
sections: [mit 11]
stories:
  - {first: a commuter's wait for a bus, second: her later wait for a train, other: On another route}
  - {first: a patient's wait at the front desk, second: his later wait for the nurse, other: At another clinic}
  - {first: the time that a truck waits at a port's gate, second: the time that it then waits for a crane, other: At another port}
params:
  a: draw.integer(4, 14)
  b: a + draw.integer(2, 16)
  late: draw.integer(b + 1, a + b - 2)
  means: sorted(draw.sample(range(2, 16), 2))
  short: means[0]
  long: means[1]
prompt: |
  Let $X$ be {{ first }}, and $Y$ {{ second }}, both in minutes. They are independent. $X$ is uniform from 0 to {{ a }},
  and $Y$ is uniform from 0 to {{ b }}. The total wait is $W = X + Y$.

  Where a part asks for a density, type only the formula, without its range.
parts:
  rising:
    kind: expression
    points: 2
    ask: Find the density $f_W(w)$ for $0 < w < {{ a }}$.
    variables: {w: [0, 4]}
    answer: w / (a * b)
    mistakes:
      - name: densities added
        answer: 1 / a + 1 / b
        feedback: It is the waits that are added, not their densities. Integrate over all the ways to split $w$ between them.
      - name: sum taken as uniform
        answer: 1 / (a + b)
        feedback: A very short total needs both waits to be short, so it is less likely than a medium one.
      - name: limits ignored
        answer: 1 / b
        feedback: You let $x$ run from 0 to {{ a }}. When the total is $w$, can $X$ be larger than $w$?
        credit: 0.25
      - name: CDF for density
        answer: w ** 2 / (2 * a * b)
        feedback: That is $P(W \le w)$. One more step gives the density.
        credit: 0.5
  falling:
    kind: expression
    points: 2
    ask: Find the density $f_W(w)$ for ${{ b }} < w < {{ a + b }}$.
    variables: {w: [0, 4]}
    answer: (a + b - w) / (a * b)
    mistakes:
      - name: sum taken as uniform
        answer: 1 / (a + b)
        feedback: A very long total needs both waits to be long, so it is less likely than a medium one.
      - name: limits ignored
        answer: 1 / b
        feedback: You let $x$ run from 0 to {{ a }}. $Y$ is at most {{ b }}, so how small can $X$ be when the total is $w$?
        credit: 0.25
      - name: limits of a short total
        answer: w / (a * b)
        feedback: You let $x$ run from 0 to $w$. Both $x \le {{ a }}$ and $w - x \le {{ b }}$ must hold too.
  tail:
    kind: probability
    ask: Find the probability that the total wait is more than {{ late }} minutes.
    answer: (a + b - late) ** 2 / (2 * a * b)
    mistakes:
      - name: sum taken as uniform
        answer: (a + b - late) / (a + b)
        feedback: That compares lengths, which works only for a flat density. Find the area under this one.
      - name: rectangle for triangle
        answer: (a + b - late) ** 2 / (a * b)
        feedback: Sketch the region whose area you need. Is it a rectangle?
        credit: 0.5
  exponentials:
    kind: expression
    points: 3
    ask: >-
      {{ other }}, the two waits are independent and *exponential*, with means of {{ short }} and {{ long }} minutes.
      Find the density of their total at $w$, for $w > 0$. You can type $e^{-3w}$ as `e^(-3w)`.
    variables: {w: [0, 4]}
    answer: (exp(-w / long) - exp(-w / short)) / (long - short)
    mistakes:
      - name: densities added
        answer: exp(-w / long) / long + exp(-w / short) / short
        feedback: The sum of two densities has area 2. Integrate over all the ways to split $w$ between the waits.
      - name: sum taken as exponential
        answer: exp(-w / (long + short)) / (long + short)
        feedback: The means do add, but the total is not exponential. Use the convolution integral.
      - name: densities multiplied
        answer: exp(-w / long - w / short) / (long * short)
        feedback: That has both waits equal to $w$. If one is $x$, the other must be $w - x$, and $x$ can vary.
      - name: means as rates
        answer: long * short * (exp(-short * w) - exp(-long * w)) / (long - short)
        feedback: You used the means as rates. An exponential wait with mean $m$ has rate $1/m$.
        credit: 0.5
solution_figures:
  shape:
    kind: density
    x: [0, a + b]
    y: minimum(minimum(x, a), a + b - x) / (a * b)
    shade: [late, a + b]
    x_label: Total wait in minutes
    y_label: Density
    alt: >-
      The density rises in a straight line until {{ a }}, is flat until {{ b }}, and falls to zero at {{ a + b }}. The triangle
      to the right of {{ late }} is shaded.
examples:
  # The corner above x + y = 12 has area 4.5 in a rectangle of area 50.
  - params: {a: 5, b: 10, late: 12, means: [2, 4]}
    answers: {rising: 0.02w, falling: 0.3 - 0.02w, tail: 0.09, exponentials: 0.5e^(-0.25w) (1 - e^(-0.25w))}
