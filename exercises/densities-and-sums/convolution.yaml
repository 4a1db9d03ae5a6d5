title: The total of two independent counts
skills: [convolution]
sections: [mit 11]
stories:
  - {first: the number of pianos that a store sells in a week, second: the number that its website sells that week, period: weeks, total: pianos}
  - {first: the number of nurses who are absent from a day shift, second: the number absent from that day's night shift, period: days, total: absences}
  - {first: the number of rooms that stay empty at a small inn on Friday, second: the number that stay empty on Saturday, period: weekends, total: empty rooms}
params:
  px: (2 + draw.multinomial(14, draw.shuffle([1, 2, 4]))) / 20
  py: (2 + draw.multinomial(12, draw.shuffle([1, 2, 3, 5]))) / 20
  seen: draw.integer(2, 3)
  part: draw.integer(0, 2)
  goal: draw.integer(2, 4)
working:
  law: '[sum([px[i] * py[w - i] for i in range(3) if 0 <= w - i <= 3]) for w in range(6)]'
  two: '[sum([px[i] * px[w - i] for i in range(3) if 0 <= w - i <= 2]) for w in range(5)]'
  lasts: '[i for i in range(3) if goal - i <= 4]'
prompt: |
  Let $X$ be {{ first }}, and $Y$ {{ second }}. Assume that they are independent, with these probabilities.
  Their total is $W = X + Y$.

  {{ table(['$k$', 0, 1, 2, 3], [['$P(X = k)$'] + px | list + [0], ['$P(Y = k)$'] + py | list]) }}
parts:
  total_law:
    kind: table
    cells: probability
    points: 5
    ask: Complete the distribution of $W$. The last probability is done for you, as $P(W = 5) = {{ px[2] * py[3] }}$.
    rows: ['$P(W = 0)$', '$P(W = 1)$', '$P(W = 2)$', '$P(W = 3)$', '$P(W = 4)$']
    answer: law[:5]
    mistakes:
      - name: probabilities added
        answer: '[min(1, (px[w] if w < 3 else 0) + (py[w] if w < 4 else 0)) for w in range(5)]'
        feedback: >-
          It is the values that are added, not their probabilities. List the pairs of $X$ and $Y$ that give this total,
          and find the probability of each pair.
      - name: totals taken as equally likely
        answer: repeat(1 / 6, 5)
        feedback: The six totals are not equally likely. List the pairs of $X$ and $Y$ that give each one.
  source:
    kind: probability
    ask: You learn that $W = {{ seen }}$. Find $P(X = {{ part }} \mid W = {{ seen }})$.
    answer: px[part] * py[seen - part] / total_law[seen]
    mistakes:
      - name: not divided by the total
        answer: px[part] * py[seen - part]
        feedback: That is the probability of both events. Compare it with the probability of what you learned.
        credit: 0.25
      - name: condition ignored
        answer: px[part]
        feedback: $X$ is independent of $Y$, but it is not independent of the total.
  three:
    kind: probability
    points: 2
    ask: >-
      Let $X_1$, $X_2$ and $X_3$ be the values of $X$ for three independent {{ period }}. Find
      $P(X_1 + X_2 + X_3 = {{ goal }})$.
    answer: sum([px[i] * two[goal - i] for i in lasts])
    mistakes:
      - name: orders not counted
        answer: sum([px[i] * px[j] * px[m] for i, j, m in product(range(3), range(3), range(3)) if i + j + m == goal and i <= j <= m])
        feedback: You counted each set of three values once. The same values in another order are another outcome.
        credit: 0.25
      - name: three times one value
        answer: px[1] if goal == 3 else 0
        feedback: $X_1 + X_2 + X_3$ is not $3X$. The three values can differ from each other.
solution_figures:
  totals:
    kind: pmf
    x: range(6)
    y: law
    x_label: Total number of {{ total }}
    y_label: Probability
    alt: The probabilities of the totals from 0 to 5 are {{ law }}.
examples:
  # The coefficients of (2 + 5z + 3z²)(1 + 2z + 3z² + 4z³)/100, and that of z² in (2 + 5z + 3z²)³/1000.
  - params: {px: [0.2, 0.5, 0.3], py: [0.1, 0.2, 0.3, 0.4], seen: 2, part: 1, goal: 2}
    answers: {total_law: [0.02, 0.09, 0.19, 0.29, 0.29], source: 10/19, three: 0.186}
