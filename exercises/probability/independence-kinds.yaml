title: Pairwise, mutual and conditional independence
skills: [independence-kinds]
stories:
  - {setup: Three signal lamps are each on or off, first: the first is on, second: the second is on, third: the third is on}
  - {setup: Three judges each vote yes or no, first: the first votes yes, second: the second votes yes, third: the third votes yes}
pools:
  # The chances, in 64ths, of 000, 001, ... 111.
  laws:
    - [16, 0, 0, 16, 0, 16, 16, 0]
    - [12, 4, 4, 12, 4, 12, 12, 4]
    - [6, 10, 10, 6, 10, 6, 6, 10]
    - [18, 2, 6, 6, 6, 6, 2, 18]
    - [2, 18, 6, 6, 6, 6, 18, 2]
    - [8, 2, 8, 6, 8, 6, 8, 18]
    - [12, 4, 12, 4, 12, 4, 12, 4]
    - [9, 9, 3, 3, 15, 15, 5, 5]
    - [14, 2, 8, 8, 8, 8, 2, 14]
    - [12, 12, 4, 4, 4, 4, 12, 12]
    - [18, 6, 6, 2, 6, 2, 18, 6]
    - [15, 1, 10, 6, 10, 6, 5, 11]
params:
  w: draw.choice(laws)
working:
  a: sum(w[4:])
  b: w[2] + w[3] + w[6] + w[7]
  c: sum(w[1::2])
  ab: w[6] + w[7]
  ac: w[5] + w[7]
  bc: w[3] + w[7]
  pairs: 64 * ab == a * b and 64 * ac == a * c and 64 * bc == b * c
prompt: |
  {{ setup }}. Let $A$ be the event that {{ first }}, $B$ that {{ second }}, and $C$ that
  {{ third }}. The table gives the probability of each combination, in 64ths.

  {{ table(['$C$', 'not $C$'], [[w[7], w[6]], [w[5], w[4]], [w[3], w[2]], [w[1], w[0]]], ['$A$ and $B$', '$A$, not $B$', '$B$, not $A$', 'neither']) }}
parts:
  given:
    kind: probability
    ask: Find $P(A \cap B \mid C)$.
    answer: w[7] / c
    mistakes:
      - name: joint for conditional
        answer: w[7] / 64
        when: w[7] > 0
        feedback: That is $P(A \cap B \cap C)$. Given $C$, only one column is left.
  holds:
    kind: multi
    points: 2
    ask: Which statements are true?
    options:
      two:
        text: $A$ and $B$ are independent.
        feedback: Compare $P(A \cap B)$ with $P(A)P(B)$.
      pairwise:
        text: $A$, $B$ and $C$ are pairwise independent.
        feedback: The product rule must hold for each of the three pairs.
      mutual:
        text: $A$, $B$ and $C$ are mutually independent.
        feedback: The product rule must hold for each pair, and for all three together.
      conditional:
        text: $A$ and $B$ are independent given $C$.
        feedback: >-
          Test the product rule within the column for $C$. Independence overall neither implies
          this nor follows from it.
      disjoint:
        text: $A$ and $B$ are disjoint.
        feedback: Can both happen?
    answer:
      two: 64 * ab == a * b
      pairwise: pairs
      mutual: pairs and 4096 * w[7] == a * b * c
      conditional: w[7] * c == ac * bc
