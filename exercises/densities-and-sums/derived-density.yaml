title: The density of a function of a random variable
skills: [derived-density]
sections: [mit 10]
stories:
  - {job: A courier drives a route of, amount: kilometers, pace: speed, per: kilometers per hour, time: hours, lows: [35, 60], widths: [15, 40], sizes: [90, 300], step: 10, cost: 'the force of the air on the van, in newtons', many: trips}
  - {job: A pump fills a tank of, amount: liters, pace: flow rate, per: liters per minute, time: minutes, lows: [12, 30], widths: [8, 25], sizes: [200, 900], step: 25, cost: 'the pressure lost in the hose, in kilopascals', many: fillings}
  - {job: A fan must move, amount: cubic meters of air, pace: flow rate, per: cubic meters per minute, time: minutes, lows: [10, 28], widths: [6, 24], sizes: [150, 600], step: 25, cost: 'the pressure in the duct, in pascals', many: runs}
params:
  low: draw.integer(lows[0], lows[1])
  high: low + draw.integer(widths[0], widths[1])
  width: high - low
  size: draw.step(sizes[0], sizes[1], step)
  k: draw.step(0.04, 0.15, 0.01)
  n: draw.integer(3, 7)
prompt: |
  {{ job }} {{ size }} {{ amount }}. The {{ pace }} $V$ stays the same from start to finish, but it differs between
  {{ many }}. It is uniformly distributed from {{ low }} to {{ high }} {{ per }}. The time taken is
  $T = {{ size }}/V$ {{ time }}.

  In each part that asks for a density, type only the formula that holds where the density is positive, without its range.
parts:
  support:
    kind: interval
    ask: Give the interval of values that $T$ can take.
    answer: '[size / high, size / low]'
  of_time:
    kind: expression
    points: 3
    ask: Find the density $f_T(t)$.
    variables: {t: [2, 12]}
    answer: size / (width * t ** 2)
    mistakes:
      - name: no derivative factor
        answer: 1 / width
        feedback: >-
          That is the density of $V$. Equal ranges of $V$ do not turn into equal ranges of $T$, so $T$ is not uniform.
          Start from $P(T \le t)$.
      - name: taken as uniform
        answer: low * high / (size * width)
        feedback: $T$ is not a linear function of $V$, so it is not uniform on its range. Start from $P(T \le t)$.
      - name: CDF for density
        answer: (high - size / t) / width
        feedback: That is the CDF, $P(T \le t)$. One more step gives the density.
        credit: 0.5
      - name: inequality not reversed
        answer: -size / (width * t ** 2)
        feedback: A density cannot be negative. Does a short time go with a small $V$, or with a large one?
        credit: 0.5
      - name: density of V left out
        answer: size / t ** 2
        feedback: That is only the factor $|dv/dt|$. It must multiply the density of $V$.
        credit: 0.25
  of_square:
    kind: expression
    points: 2
    ask: Let $Y = {{ k }}V^2$ be {{ cost }}. Find the density $f_Y(y)$.
    variables: {y: [20, 200]}
    answer: 1 / (2 * width * sqrt(k * y))
    mistakes:
      - name: no derivative factor
        answer: 1 / width
        feedback: That is the density of $V$. Squaring stretches some ranges more than others. Start from $P(Y \le y)$.
      - name: CDF for density
        answer: (sqrt(y / k) - low) / width
        feedback: That is the CDF, $P(Y \le y)$. One more step gives the density.
        credit: 0.5
      - name: chain rule missed
        answer: 1 / (2 * width * sqrt(y / k))
        feedback: When you differentiate the root, also multiply by the derivative of what is inside it.
        credit: 0.5
      - name: both roots counted
        answer: 1 / (width * sqrt(k * y))
        feedback: Your answer is twice too large. Check the derivative of the root, and remember that $V$ is never negative.
        credit: 0.5
  of_largest:
    kind: expression
    points: 2
    ask: Let $W$ be the largest value of $V$ in {{ n }} independent {{ many }}. Find the density $f_W(w)$.
    variables: {w: [10, 100]}
    answer: n * ((w - low) / width) ** (n - 1) / width
    mistakes:
      - name: CDF for density
        answer: ((w - low) / width) ** n
        feedback: That is the CDF, $P(W \le w)$. One more step gives the density.
        credit: 0.5
      - name: chain rule missed
        answer: n * ((w - low) / width) ** (n - 1)
        feedback: When you differentiate the power, also multiply by the derivative of what is inside it.
        credit: 0.5
      - name: smallest for largest
        answer: n * ((high - w) / width) ** (n - 1) / width
        feedback: That is the density of the smallest value. The largest is at most $w$ when all {{ n }} values are.
        credit: 0.25
      - name: range taken to start at zero
        answer: n * (w / high) ** (n - 1) / high
        feedback: The range of $V$ does not start at 0. Check $P(V \le w)$.
        credit: 0.25
solution_figures:
  times:
    kind: density
    x: [size / high, size / low]
    y: size / (width * x ** 2)
    x_label: Time in {{ time }}
    y_label: Density
    alt: The density of T is highest at the shortest time, and falls in a curve as the time grows.
examples:
  # P(T ≤ t) = 2 − 6/t, P(Y ≤ y) = (5√y − 30)/30 and P(W ≤ w) = (w − 30)³/27000.
  - params: {low: 30, high: 60, size: 180, k: 0.04, n: 3}
    answers: {support: '[3, 6]', of_time: 6/t^2, of_square: 1/(12 sqrt(y)), of_largest: (w - 30)^2/9000}
