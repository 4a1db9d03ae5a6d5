title: Percent of what?
skills: [conditional, multiplication-rule]
sections: [openintro 3.2, openstax 3.3, ap 2.6, data8 18.1, mit 2]
stories:
  - {people: students at a college, one: student, a: live on campus, b: have a job, not_a: do not live on campus, a1: lives on campus, b1: has a job, not_b1: does not have a job}
  - {people: adults in a town, one: adult, a: own a dog, b: have a yard, not_a: do not own a dog, a1: owns a dog, b1: has a yard, not_b1: does not have a yard}
  - {people: customers of a store, one: customer, a: use the app, b: pay by card, not_a: do not use the app, a1: uses the app, b1: pays by card, not_b1: does not pay by card}
params:
  p: draw.step(0.15, 0.55, 0.01)
  forward: draw.step(0.25, 0.85, 0.01)
  backward: draw.step(0.2, 0.8, 0.01)
  asked: draw.choice(['b_given_a', 'a_given_b', 'joint', 'b_given_not_a', 'not_a_given_b'])
  other: draw.step(0.25, 0.75, 0.01)
  other_both: round(other * draw.uniform(0.15, 0.85), 2)
working:
  cell: p * forward
  column: cell / backward
require:
  - p + column - cell < 0.92 and abs(forward - backward) > 0.08
prompt: |
  A report on the {{ people }} gives three facts.

  - {{ p | percent }} of them {{ a }}.
  - Of those who {{ a }}, {{ forward | percent }} {{ b }}.
  - Those who {{ a }} make up {{ backward | percent }} of those who {{ b }}.

  One {{ one }} is picked at random. Let $S$ be the event that this {{ one }} {{ a1 }}, and $T$ the event that
  this {{ one }} {{ b1 }}. Write $S^c$ for "not $S$".
parts:
  symbols:
    kind: choice
    ask: |
      Which probability is described here?
      {% if asked == 'b_given_a' %}
      "The share who {{ b }}, among those who {{ a }}."
      {% elif asked == 'a_given_b' %}
      "Among those who {{ b }}, the share who {{ a }}."
      {% elif asked == 'joint' %}
      "Among all {{ one }}s, the share who {{ a }} and also {{ b }}."
      {% elif asked == 'b_given_not_a' %}
      "Among those who {{ not_a }}, the share who {{ b }}."
      {% else %}
      "The share who {{ not_a }}, among those who {{ b }}."
      {% endif %}
    options:
      b_given_a: {text: '$P(T \mid S)$', feedback: 'This looks only at those who {{ a }}, and counts those who {{ b }}.'}
      a_given_b: {text: '$P(S \mid T)$', feedback: 'This looks only at those who {{ b }}, and counts those who {{ a }}.'}
      joint: {text: '$P(S \cap T)$', feedback: 'This looks at all {{ one }}s, and counts those who do both.'}
      b_given_not_a: {text: '$P(T \mid S^c)$', feedback: 'This looks only at those who {{ not_a }}, and counts those who {{ b }}.'}
      not_a_given_b: {text: '$P(S^c \mid T)$', feedback: 'This looks only at those who {{ b }}, and counts those who {{ not_a }}.'}
    answer: asked
  only:
    kind: probability
    ask: Find the probability that the {{ one }} {{ a1 }} but {{ not_b1 }}.
    answer: p * (1 - forward)
    points: 3
    mistakes:
      - name: conditional for joint
        answer: 1 - forward
        feedback: That is a share of those who {{ a }}. Any {{ one }} could be picked.
        credit: 0.25
      - name: condition reversed
        answer: p * (1 - backward)
        feedback: The third fact is a share of those who {{ b }}. Which fact is a share of those who {{ a }}?
  p_t:
    kind: probability
    ask: Find the probability that the {{ one }} {{ b1 }}.
    answer: column
    also:
      - (p - only) / backward
    mistakes:
      - name: joint for marginal
        answer: cell
        feedback: That counts only those who also {{ a }}. What share of $T$ are they?
        credit: 0.25
      - name: conditions swapped
        answer: p * backward / forward
        when: p * backward < forward
        feedback: The second fact is $P(T \mid S)$, and the third is $P(S \mid T)$.
  given_not:
    kind: probability
    points: 0.5
    ask: You learn that the {{ one }} {{ not_b1 }}. Find the probability that this {{ one }} {{ a1 }}.
    answer: only / (1 - p_t)
    mistakes:
      - name: complement of the wrong event
        answer: 1 - backward
        feedback: That is $P(S^c \mid T)$. Subtracting from 1 changes the event, but keeps the condition.
      - name: condition reversed
        answer: 1 - forward
        feedback: That is $P(T^c \mid S)$. What you have learned goes after the bar.
  elsewhere:
    kind: probability
    points: 3
    ask: >-
      A report on a different group of {{ one }}s says that {{ other | percent }} of them {{ a }}, and that
      {{ other_both | percent }} of them both {{ a }} and {{ b }}. One {{ one }} who {{ a1 }} is picked at random from this
      group. Find the probability that this {{ one }} {{ not_b1 }}.
    answer: 1 - other_both / other
    mistakes:
      - name: joint for conditional
        answer: other - other_both
        feedback: That is a share of the whole group. This {{ one }} is picked only from those who {{ a }}.
        credit: 0.25
      - name: joint read as conditional
        answer: 1 - other_both
        feedback: The {{ other_both | percent }} is a share of the whole group, not of those who {{ a }}.
      - name: complement not taken
        answer: other_both / other
        feedback: That is the probability that this {{ one }} {{ b1 }}.
        credit: 0.5
solution_figures:
  paths:
    kind: tree
    branches:
      - ['S', p, [['T', forward, cell], ['Not T', 1 - forward, only]]]
      - ['Not S', 1 - p]
    alt: >-
      S has probability {{ p }}. From there, T has {{ forward }} and not T has {{ 1 - forward }}. The two paths have
      probabilities {{ cell }} and {{ only }}.
examples:
  - params: {p: 0.4, forward: 0.75, backward: 0.6, other: 0.5, other_both: 0.2}
    answers: {only: 0.1, p_t: 0.5, given_not: 0.2, elsewhere: 0.6}
