title: How a Markov chain ends, and when
skills: [absorption]
sections: [mit 21]
stories:
  - {item: sales lead, step: week, states: [Contact, Offer, Sold, Lost]}
  - {item: trainee, step: month, states: [Basic, Senior, Hired, Left]}
  - {item: insurance claim, step: week, states: [Filed, Review, Paid, Denied]}
  - {item: manuscript, step: month, states: [Draft, Review, Printed, Dropped]}
params:
  first: '[draw.integer(4, 10), draw.integer(1, 5)]'
  second: '[draw.integer(1, 5), draw.integer(2, 8), draw.integer(1, 4)]'
  moves: >-
    array([[20 - sum(first), first[0], 0, first[1]], [second[0], 20 - sum(second), second[1], second[2]],
           [0, 0, 20, 0], [0, 0, 0, 20]]) / 20
  end: draw.choice([2, 3])
  fresh: draw.step(0.55, 0.9, 0.05)
working:
  # Each first state's value is `constant + slope × the second state's`, which the solution substitutes.
  slope: moves[0][1] / (1 - moves[0][0])
  chance_constant: moves[0][end] / (1 - moves[0][0])
  time_constant: 1 / (1 - moves[0][0])
  divisor: 1 - moves[1][1] - moves[1][0] * slope
  exact_chances: markov_hit_chances(moves, [end])[:2]
  exact_times: markov_hit_times(moves, [2, 3])[:2]
prompt: |
  The progress of each {{ item }} follows the Markov chain in the diagram, with one step each {{ step }}.
  The process ends when it reaches {{ states[2] }} or {{ states[3] }}.
figures:
  - kind: chain
    labels: states
    matrix: moves
    alt: >-
      A chain with four states.
      {% for i in range(4) %}From {{ states[i] }}: {% for j in range(4) if moves[i][j] > 0 %}to {{ states[j] }}
      {{ moves[i][j] }}{{ '.' if loop.last else ',' }} {% endfor %}{% endfor %}
parts:
  chances:
    kind: table
    cells: probability
    ask: From each starting state, find the probability that the process ends in {{ states[end] }}.
    rows: ['From {{ states[0] }}', 'From {{ states[1] }}']
    answer: exact_chances
    points: 4.5
    mistakes:
      - name: direct step only
        answer: '[moves[0][end], moves[1][end]]'
        feedback: That is the probability of getting there in one step. Longer routes count too, so write an equation for each state.
      - name: the other ending
        answer: 1 - exact_chances
        feedback: That is the probability of ending in {{ states[5 - end] }}.
        credit: 0.5
      - name: the way back left out
        answer: '[chance_constant + slope * moves[1][end] / (1 - moves[1][1]), moves[1][end] / (1 - moves[1][1])]'
        feedback: A step from {{ states[1] }} back to {{ states[0] }} does not end the process. It needs a term in your equation.
        credit: 0.25
  times:
    kind: table
    ask: From each starting state, find the expected number of steps until the process ends, in either way.
    rows: ['From {{ states[0] }}', 'From {{ states[1] }}']
    answer: exact_times
    points: 4.5
    mistakes:
      - name: the +1 per step lost
        answer: '[0, 0]'
        feedback: Your equations count the steps that remain after the first one. That first step takes time too.
      - name: one step not counted
        answer: exact_times - 1
        feedback: Every step counts, including the first one and the one that ends the process.
        credit: 0.5
      - name: time to leave the state
        answer: '[time_constant, 1 / (1 - moves[1][1])]'
        feedback: That is the expected time to leave this state. The process may go on after that.
  mixed:
    kind: probability
    ask: >-
      Suppose that {{ fresh | percent }} of {{ item }}s start in {{ states[0] }}, and the rest in {{ states[1] }}.
      What fraction of all {{ item }}s end in {{ states[end] }}?
    answer: fresh * chances[0] + (1 - fresh) * chances[1]
    points: 0.5
    mistakes:
      - name: plain average
        answer: mean(chances)
        when: abs((fresh - 0.5) * (chances[0] - chances[1])) > 0.01
        feedback: The two starting states are not equally common.
solution_figures:
  progress:
    kind: bars
    labels: "['1', '2', '4', '8', '32']"
    y: '[[markov_power(moves, n)[0][j] for n in [1, 2, 4, 8, 32]] for j in range(4)]'
    groups: states
    stacked: true
    x_label: Steps after starting in {{ states[0] }}
    y_label: Probability
    alt: The probabilities of the four states as time passes. That of {{ states[end] }} rises toward {{ exact_chances[0] }}.
examples:
  # A walk that steps each way with chance 0.3. By symmetry m = 1 + 0.7m, and the chances are those of a fair game.
  - params: {moves: [[0.4, 0.3, 0, 0.3], [0.3, 0.4, 0.3, 0], [0, 0, 1, 0], [0, 0, 0, 1]], end: 2, fresh: 0.7}
    answers: {chances: [1/3, 2/3], times: [10/3, 10/3], mixed: 13/30}
