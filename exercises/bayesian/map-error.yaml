title: How often is the MAP rule wrong?
skills: [map-error, map-estimate]
sections: [mit 14]
stories:
  - {theta: A message is, states: [genuine, spam], x_is: the number of links in it}
  - {theta: A weld is, states: [sound, cracked], x_is: the number of echoes in a scan of it}
  - {theta: A card payment is, states: [honest, fraudulent], x_is: the number of warnings that it sets off}
params:
  prior: draw.step(0.15, 0.45, 0.05)
  usual: sorted(1 + draw.multinomial(17, [6, 3, 1]))[::-1] / 20
  rare: (1 + draw.multinomial(17, [1.5, 3, 5])) / 20
  seen: draw.integer(1, 2)
working:
  joint: array([(1 - prior) * usual, prior * rare])
require:
  - all(abs(joint[0] - joint[1]) > 0.005) and any(joint[1] > joint[0])
prompt: |
  {{ theta }} {{ states[1] }} with probability {{ prior }}, and otherwise {{ states[0] }}. You
  observe $X$, {{ x_is }}, and guess the state by the MAP rule. Each row gives the distribution of
  $X$ in one state.

  {{ table(['$X = 0$', '$X = 1$', '$X = 2$'], [usual | fixed(2), rare | fixed(2)], states) }}
parts:
  guess:
    kind: choice
    points: 0.5
    ask: What does the MAP rule guess when $X = {{ seen }}$?
    options:
      common:
        text: That it is {{ states[0] }}
        feedback: Compare prior × likelihood for the two states, not the priors alone.
      uncommon:
        text: That it is {{ states[1] }}
        feedback: Compare prior × likelihood for the two states, not the likelihoods alone.
    answer: uncommon if joint[1, seen] > joint[0, seen] else common
  given:
    kind: probability
    points: 2
    ask: Given $X = {{ seen }}$, find the probability that this guess is wrong.
    answer: min(joint[:, seen]) / sum(joint[:, seen])
    mistakes:
      - name: chance of being right
        answer: max(joint[:, seen]) / sum(joint[:, seen])
        feedback: That is the chance that the guess is right.
        credit: 0.5
      - name: not normalized
        answer: min(joint[:, seen])
        feedback: That is a joint probability. Divide by $P(X = {{ seen }})$.
  overall:
    kind: probability
    points: 3
    ask: Find the overall probability that the MAP rule is wrong, before $X$ is seen.
    answer: map_error(joint)
    mistakes:
      - name: chance of being right
        answer: 1 - map_error(joint)
        feedback: That is the chance that the rule is right.
        credit: 0.5
      - name: unweighted over x
        answer: mean(minimum(joint[0], joint[1]) / sum(joint, 0))
        feedback: The three values of $X$ are not equally likely.
solution_figures:
  cells:
    kind: bars
    labels: ['X = 0', 'X = 1', 'X = 2']
    y: joint
    groups: '[state.capitalize() for state in states]'
    y_label: Joint probability
    alt: The joint probabilities of the table, as a pair of bars for each value of X. The shorter bars add up to {{ overall }}.
examples:
  # Of 100 cases, the columns hold 48 and 2, 24 and 6, and 8 and 12.
  - params: {prior: 0.2, usual: [0.6, 0.3, 0.1], rare: [0.1, 0.3, 0.6], seen: 2}
    answers: {guess: uncommon, given: 0.4, overall: 0.16}
