title: Chances from a table of counts
skills: [conditional, marginals, independence]
sections: [openintro 3.2, openstax 3.2, openstax 3.4, ap 2.7, mit 3]
stories:
  - setting: A transit agency logged a month of trips on three bus routes.
    item: trip
    rows: [Airport, Harbor, University]
    columns: [Late, On time]
    row_events: [was on the Airport route, was on the Harbor route, was on the University route]
    column_events: [was late, was on time]
  - setting: A clinic recorded how each appointment was booked, and whether it was a first visit.
    item: appointment
    rows: [Online, By phone, At the desk]
    columns: [First visit, Return visit]
    row_events: [was booked online, was booked by phone, was booked at the desk]
    column_events: [was a first visit, was a return visit]
  - setting: A nursery sowed seeds in three kinds of soil, and checked them after ten days.
    item: seed
    rows: [Clay, Loam, Sand]
    columns: [Sprouted, Not sprouted]
    row_events: [was sown in clay, was sown in loam, was sown in sand]
    column_events: [had sprouted, had not sprouted]
  - setting: An animal shelter recorded whether each animal was adopted within a month of arriving.
    item: animal
    rows: [Cat, Dog, Rabbit]
    columns: [Adopted, Not adopted]
    row_events: [is a cat, is a dog, is a rabbit]
    column_events: [was adopted, was not adopted]
params:
  i: draw.integer(0, 2)
  j: draw.integer(0, 1)
  # An outer product makes rows and columns exactly independent; noise spoils that on most papers.
  noisy: draw.choice([0, 1], weights=[1, 4])
  counts: outer(draw.integer(3, 16, 3), draw.integer(4, 15, 2)) + noisy * draw.integer(-40, 40, [3, 2])
working:
  total: sum(counts)
  cell: counts[i][j]
  row_total: sum(counts[i])
  column_total: sum([row[j] for row in counts])
require:
  - all(array(counts) >= 8)
  - not noisy or abs(b_given_a - p_b) > 0.05
prompt: |
  {{ setting }} The table gives the number of {{ item }}s of each kind.

  {{ table(columns, counts, rows) }}

  One of these {{ item }}s is picked at random. Let $A$ be the event that it {{ row_events[i] }},
  and $B$ the event that it {{ column_events[j] }}.
parts:
  p_b:
    skills: [marginals]
    kind: probability
    ask: Find $P(B)$.
    answer: column_total / total
    mistakes:
      - name: wrong margin
        answer: row_total / total
        feedback: That is $P(A)$, from a row. Which cells make up $B$?
      - name: odds
        answer: column_total / (total - column_total)
        when: 2 * column_total < total
        feedback: >-
          That compares one column with the other. A probability compares it with all the
          {{ item }}s that could be picked.
  p_both:
    skills: [marginals]
    kind: probability
    ask: Find the probability that both $A$ and $B$ happen.
    answer: cell / total
    mistakes:
      - name: independence assumed
        answer: row_total / total * p_b
        when: cell * total != row_total * column_total
        feedback: >-
          Multiplying $P(A)$ by $P(B)$ works only for independent events. The table lets you count
          the {{ item }}s that are in both.
      - name: or for and
        answer: (row_total + column_total - cell) / total
        feedback: That is the chance of at least one of the two events. Here both must happen.
      - name: conditional for joint
        answer: cell / row_total
        feedback: You are not told that $A$ happened, so any {{ item }} in the table could be picked.
  a_given_b:
    skills: [conditional]
    kind: probability
    ask: >-
      You learn that the {{ item }} {{ column_events[j] }}. What is now the probability that it
      {{ row_events[i] }}?
    # This part and the next follow through only if (a) or (b) came from the table. No answer is -1.
    answer: >-
      p_both / p_b
      if abs(p_b - column_total / total) < 0.006 or abs(p_both - cell / total) < 0.006 else -1
    points: 2
    mistakes:
      - name: condition reversed
        answer: cell / row_total
        feedback: >-
          That is $P(B \mid A)$. What you have learned decides which {{ item }}s are still
          possible, and those go in the denominator.
        credit: 0.25
      - name: joint for conditional
        answer: p_both
        feedback: That is still a share of the whole table. Some {{ item }}s are now ruled out.
  b_given_a:
    skills: [conditional]
    kind: probability
    ask: Find $P(B \mid A)$.
    answer: >-
      p_both / (row_total / total)
      if abs(p_b - column_total / total) < 0.006 or abs(p_both - cell / total) < 0.006 else -1
    points: 2
    mistakes:
      - name: condition reversed
        answer: p_both / p_b
        feedback: That is $P(A \mid B)$. The event after the bar is the one known to have happened.
        credit: 0.25
      - name: joint for conditional
        answer: p_both
        feedback: That is a share of the whole table. Knowing $A$ rules some {{ item }}s out.
  relation:
    skills: [independence]
    kind: choice
    ask: How are the events $A$ and $B$ related?
    options:
      independent:
        text: They are independent, as $A$ leaves the chance of $B$ the same.
        feedback: Compare the chance of $B$ before and after you learn that $A$ happened.
      raises:
        text: They are dependent, as $B$ is more likely when $A$ happens.
        feedback: Compare $P(B \mid A)$ with $P(B)$, not with $P(A \mid B)$.
      lowers:
        text: They are dependent, as $B$ is less likely when $A$ happens.
        feedback: Compare $P(B \mid A)$ with $P(B)$, not with $P(A \mid B)$.
    # The margin allows for a student's own rounding of the two earlier answers.
    answer: independent if abs(b_given_a - p_b) < 0.015 else raises if b_given_a > p_b else lowers
examples:
  # Two cards dealt in order, of 52 × 51 pairs. Rows: a heart, a spade or neither comes second.
  # Columns: the first is a heart, or is not.
  - params: {counts: [[156, 507], [169, 494], [338, 988]], i: 0, j: 0}
    answers: {p_b: 0.25, a_given_b: 0.2352941176}
  - params: {counts: [[156, 507], [169, 494], [338, 988]], i: 1, j: 0}
    answers: {p_b: 0.25, a_given_b: 0.2549019608}
