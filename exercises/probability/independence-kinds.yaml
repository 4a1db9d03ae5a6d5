title: Pairwise, mutual and conditional independence
skills: [independence-kinds]
sections: [mit 3]
stories:
  - {setup: Three signal lamps are each on or off, first: the first is on, second: the second is on, third: the third is on}
  - {setup: Three judges each vote yes or no, first: the first votes yes, second: the second votes yes, third: the third votes yes}
  - {setup: Three stores are each open or closed, first: the first is open, second: the second is open, third: the third is open}
params:
  design: draw.choice(['mutual', 'pairwise', 'two', 'conditional', 'disjoint'], weights=[2, 2, 2, 5, 3])
  # Chances in tenths: of R, S and T, and then of R and S when T fails.
  u: draw.integer(2, 8, 5)
  shift: draw.choice([-20, -15, -10, 10, 15, 20])
  # The chances, in thousandths, of 000, 001, ... 111. The shifts leave each event's own chance alone.
  base: >-
    [(u[0] if r else 10 - u[0]) * (u[1] if s else 10 - u[1]) * (u[2] if t else 10 - u[2])
    for r, s, t in product([0, 1], [0, 1], [0, 1])]
  w: >-
    base if design == 'mutual'
    else base + shift * array([1, -1, -1, 1, -1, 1, 1, -1]) if design == 'pairwise'
    else base + shift * array([1, -1, 0, 0, 0, 0, -1, 1]) if design == 'two'
    else [base[4 * r + 2 * s + 1] if t
    else (u[3] if r else 10 - u[3]) * (u[4] if s else 10 - u[4]) * (10 - u[2])
    for r, s, t in product([0, 1], [0, 1], [0, 1])] if design == 'conditional'
    else concat(base[:2] + base[6:], base[2:6], [0, 0])
working:
  a: sum(w[4:])
  b: w[2] + w[3] + w[6] + w[7]
  c: sum(w[1::2])
  ab: w[6] + w[7]
  ac: w[5] + w[7]
  bc: w[3] + w[7]
  pairs: 1000 * ab == a * b and 1000 * ac == a * c and 1000 * bc == b * c
  gaps: >-
    [ab / 1000 - a * b / 10 ** 6, ac / 1000 - a * c / 10 ** 6, bc / 1000 - b * c / 10 ** 6,
    w[7] / 1000 - a * b * c / 10 ** 9, w[7] / c - ac * bc / c ** 2]
require:
  - min(w[:6]) > 0 and min(w) >= 0
  # Rounding must never decide whether a product rule holds.
  - all([abs(gap) < 1e-9 or abs(gap) > 0.008 for gap in gaps])
prompt: |
  {{ setup }}. Let $R$ be the event that {{ first }}, $S$ that {{ second }}, and $T$ that
  {{ third }}. The table gives the exact probability of each combination.

  {{ table(['$T$', 'Not $T$'], (array([[w[7], w[6]], [w[5], w[4]], [w[3], w[2]], [w[1], w[0]]]) / 1000) | fixed(3), ['$R$ and $S$', '$R$ but not $S$', '$S$ but not $R$', 'Neither $R$ nor $S$']) }}
parts:
  given:
    kind: probability
    points: 3
    ask: Find $P(R \cup S \mid T)$.
    answer: 1 - w[1] / c
    mistakes:
      - name: joint for conditional
        answer: (c - w[1]) / 1000
        feedback: That is the chance of $R \cup S$ and $T$ together. Given $T$, only one column is left.
      - name: and for or
        answer: w[7] / c
        feedback: That is for both $R$ and $S$. A union needs at least one of them.
  reverse:
    kind: probability
    points: 2
    ask: Find $P(T \mid R \cap S^c)$, where $S^c$ means "not $S$".
    answer: w[5] / (w[4] + w[5])
    mistakes:
      - name: condition reversed
        answer: w[5] / c
        feedback: That is a share of the column for $T$. The condition here picks out one row.
  holds:
    kind: multi
    points: 2
    ask: Which statements are true?
    options:
      two:
        text: $R$ and $S$ are independent.
        feedback: Compare $P(R \cap S)$ with $P(R)P(S)$.
      pairwise:
        text: $R$, $S$ and $T$ are pairwise independent.
        feedback: The product rule must hold for each of the three pairs.
      mutual:
        text: $R$, $S$ and $T$ are mutually independent.
        feedback: The product rule must hold for each pair, and for all three together.
      conditional:
        text: $R$ and $S$ are independent given $T$.
        feedback: >-
          Test the product rule within the column for $T$. Independence overall neither implies
          this nor follows from it.
      disjoint:
        text: $R$ and $S$ are disjoint.
        feedback: Can both happen?
    answer:
      two: 1000 * ab == a * b
      pairwise: pairs
      mutual: pairs and 10 ** 6 * w[7] == a * b * c
      conditional: w[7] * c == ac * bc
      disjoint: ab == 0
solution_figures:
  events:
    kind: venn
    labels: ['R', 'S', 'T']
    regions: >-
      {'none': w[0] / 1000, 'c': w[1] / 1000, 'b': w[2] / 1000, 'bc': w[3] / 1000,
      'a': w[4] / 1000, 'ac': w[5] / 1000, 'ab': w[6] / 1000, 'abc': w[7] / 1000}
    shade: ['ac', 'bc', 'abc']
    alt: The eight cells of the table in three overlapping circles. The part of T that is also in R or S is shaded.
examples:
  # Two fair coins, and an event that nearly always means that exactly one shows heads.
  - params: {w: [240, 10, 10, 240, 10, 240, 240, 10]}
    answers: {given: 0.98, reverse: 0.96, holds: 'two, pairwise'}
