title: Moment generating functions
skills: [transforms]
sections: [mit 12]
stories:
  - {first: the number of items in an order at a print shop, second: the time needed to print one job, jobs: jobs, setup: warming up the printer}
  - {first: the number of parcels that a customer brings to a post office, second: the time needed to serve one customer, jobs: customers, setup: opening the counter}
  - {first: the number of bolts that a bicycle repair needs, second: the time needed for one repair, jobs: repairs, setup: laying out the tools}
params:
  values: sorted(draw.sample(range(1, 9), 3))
  chances: (2 + draw.multinomial(14, draw.shuffle([1, 2, 4]))) / 20
  v1: values[0]
  v2: values[1]
  v3: values[2]
  p1: chances[0]
  p2: chances[1]
  p3: chances[2]
  share: draw.step(0.15, 0.85, 0.05)
  rest: round(1 - share, 2)
  quick: draw.integer(2, 6)
  slow: quick + draw.integer(2, 12)
  n: draw.integer(3, 9)
  extra: draw.integer(2, 15)
prompt: |
  The moment generating function (MGF, or transform) of a random variable $X$ is $M_X(s) = E[e^{sX}]$.

  Let $X$ be {{ first }}. It has this distribution.

  {{ table(['$x$'] + values | list, [['$P(X = x)$'] + chances | list]) }}

  Let $Y$ be {{ second }}, in minutes. For $s < 1/{{ slow }}$, its MGF is

  $$M_Y(s) = \frac{ {{ share }} }{1 - {{ quick }}s} + \frac{ {{ rest }} }{1 - {{ slow }}s}.$$
parts:
  of_count:
    kind: expression
    points: 2
    ask: Find $M_X(s)$. You can type $e^{10s}$ as `e^(10s)`.
    variables: {s: [-0.25, 0.05]}
    answer: p1 * exp(v1 * s) + p2 * exp(v2 * s) + p3 * exp(v3 * s)
    mistakes:
      - name: mean in the exponent
        answer: exp((p1 * v1 + p2 * v2 + p3 * v3) * s)
        feedback: That is $e^{sE[X]}$. Find $e^{sx}$ for each value first, and then average.
      - name: values and probabilities swapped
        answer: v1 * exp(p1 * s) + v2 * exp(p2 * s) + v3 * exp(p3 * s)
        feedback: Every MGF equals 1 at $s = 0$, and yours does not. Which numbers belong in the exponents?
      - name: probabilities left out
        answer: exp(v1 * s) + exp(v2 * s) + exp(v3 * s)
        feedback: An expected value weights each term by its probability. Check that your MGF equals 1 at $s = 0$.
  average:
    ask: Find $E[Y]$.
    possible: average > 0
    answer: share * quick + rest * slow
    tolerance: {relative: 0.005}
    mistakes:
      - name: not differentiated
        answer: 1
        feedback: That is $M_Y(0)$, which is 1 for every random variable. The moments come from the derivatives.
      - name: means as rates
        answer: share / quick + rest / slow
        feedback: A term $1/(1 - ms)$ is not the same as $m/(m - s)$. Differentiate it to see what it adds to the mean.
        credit: 0.25
  second_moment:
    points: 2
    ask: Find $E[Y^2]$.
    possible: second_moment > 0
    answer: 2 * (share * quick ** 2 + rest * slow ** 2)
    mistakes:
      - name: factor of two lost
        answer: share * quick ** 2 + rest * slow ** 2
        feedback: Check the second derivative. What comes down when you differentiate a power of $-2$?
        credit: 0.5
      - name: mean squared
        answer: (share * quick + rest * slow) ** 2
        feedback: That is $(E[Y])^2$. The mean of the square comes from the second derivative.
  spread:
    points: 0.5
    ask: Find $\operatorname{Var}(Y)$.
    possible: spread > 0
    answer: second_moment - average ** 2
    mistakes:
      - name: second derivative as the variance
        answer: second_moment
        feedback: $M_Y''(0)$ is the mean of $Y^2$. A variance measures distance from the mean, not from 0.
      - name: mean not squared
        answer: second_moment - average
        feedback: Check the units. You subtracted minutes from squared minutes.
  of_total:
    kind: expression
    points: 2.5
    ask: >-
      Let $T$ be the total time for {{ n }} {{ jobs }}, plus a fixed {{ extra }} minutes for {{ setup }}. The {{ n }} times are
      independent, and each is distributed like $Y$. Find $M_T(s)$, written out as a formula in $s$.
    variables: {s: [-0.25, 0.05]}
    answer: exp(extra * s) * (share / (1 - quick * s) + rest / (1 - slow * s)) ** n
    mistakes:
      - name: MGFs added
        answer: exp(extra * s) + n * (share / (1 - quick * s) + rest / (1 - slow * s))
        feedback: Your formula is not 1 at $s = 0$. The exponential of a sum is not a sum of exponentials.
      - name: MGFs of the times added
        answer: exp(extra * s) * n * (share / (1 - quick * s) + rest / (1 - slow * s))
        feedback: Your formula is not 1 at $s = 0$. How do the MGFs of independent terms combine?
        credit: 0.25
      - name: fixed time left out
        answer: (share / (1 - quick * s) + rest / (1 - slow * s)) ** n
        feedback: That is the MGF for the {{ n }} {{ jobs }} alone. A constant has an MGF too.
        credit: 0.5
      - name: constant added to the MGF
        answer: extra + (share / (1 - quick * s) + rest / (1 - slow * s)) ** n
        feedback: The {{ extra }} minutes are added to the time, which stands in the exponent of $e^{sT}$.
        credit: 0.5
      - name: one time multiplied
        answer: exp(extra * s) * (share / (1 - n * quick * s) + rest / (1 - n * slow * s))
        feedback: That treats the total as {{ n }} times a single $Y$. The {{ n }} times are independent, not equal.
        credit: 0.25
examples:
  # An even mixture of exponentials with means 2 and 4: variance 10 within, and 1 between.
  - params: {values: [2, 3, 5], chances: [0.5, 0.2, 0.3], share: 0.5, quick: 2, slow: 4, n: 3, extra: 5}
    answers:
      of_count: e^(2s) (5 + 2e^s + 3e^(3s))/10
      average: 3
      second_moment: 20
      spread: 11
      of_total: e^(5s) ((1 - 3s)/(1 - 6s + 8s^2))^3
