title: The long run of a Markov chain
skills: [steady-state]
sections: [mit 20]
stories:
  - {subject: The condition of a machine, step: day, states: [Good, Worn, Poor], amount: operating cost, base: [40, 90, 220], other: A second machine, pair: [working, broken]}
  - {subject: The demand at a bakery, step: day, states: [Low, Medium, High], amount: profit, base: [100, 250, 480], other: The bakery's old oven, pair: [working, broken]}
  - {subject: The plan that a subscriber is on, step: month, states: [Basic, Plus, Premium], amount: fee, base: [8, 16, 30], other: A second customer's account, pair: [active, paused]}
params:
  stay: '[draw.integer(8, 17), draw.integer(5, 13), draw.integer(3, 14)]'
  up: draw.integer(2, 18 - stay[1])
  reset: draw.integer(1, 19 - stay[2])
  moves: >-
    array([[stay[0], 20 - stay[0], 0], [20 - stay[1] - up, stay[1], up], [reset, 20 - stay[2] - reset, stay[2]]]) / 20
  amounts: round(array(base) * draw.uniform(0.75, 1.25, 3))
  origin: draw.integer(0, 2)
  fail: draw.step(0.02, 0.15, 0.01)
  target: draw.step(0.7, 0.92, 0.01)
working:
  exact: markov_steady(moves)
  second_per_third: (1 - moves[2][2]) / moves[1][2]
  first_per_third: (moves[1][0] * second_per_third + moves[2][0]) / moves[0][1]
require:
  - min(exact) > 0.06
  - repair < 0.9
prompt: |
  {{ subject }} follows the Markov chain in the diagram, with one step each {{ step }}. Today the state is {{ states[origin] }}.
figures:
  - kind: chain
    labels: states
    matrix: moves
    alt: >-
      A chain with three states.
      {% for i in range(3) %}From {{ states[i] }}: {% for j in range(3) if moves[i][j] > 0 %}to {{ states[j] }}
      {{ moves[i][j] }}{{ '.' if loop.last else ',' }} {% endfor %}{% endfor %}
parts:
  shares:
    kind: table
    cells: probability
    ask: Find the steady-state probability of each state.
    rows: ['{{ states[0] }}', '{{ states[1] }}', '{{ states[2] }}']
    answer: exact
    points: 6
    mistakes:
      - name: uniform
        answer: '[1 / 3, 1 / 3, 1 / 3]'
        feedback: The states need not be equally likely. In each balance equation, use the arrows that come *into* the state.
      - name: not normalized
        answer: exact / max(exact)
        feedback: Your numbers balance, but they must also add up to 1.
        credit: 0.25
      - name: one step from today
        answer: moves[origin]
        when: all(abs(moves[origin] - exact) > 0.01)
        feedback: That is the probability for the next {{ step }}. In the long run, today's state does not matter.
  average:
    ask: >-
      The {{ amount }} per {{ step }} is {{ amounts[0] | money }} in state {{ states[0] }}, {{ amounts[1] | money }} in state
      {{ states[1] }} and {{ amounts[2] | money }} in state {{ states[2] }}. Find the long-run average {{ amount }} per {{ step }}, in dollars.
    answer: dot(shares, amounts)
    points: 0.5
    mistakes:
      - name: plain average
        answer: mean(amounts)
        feedback: That gives the three states the same weight. How often is the chain in each?
  jumps:
    kind: probability
    ask: In the long run, what fraction of all steps go from {{ states[1] }} to {{ states[0] }}?
    answer: shares[1] * moves[1][0]
    points: 0.5
    mistakes:
      - name: the arrow alone
        answer: moves[1][0]
        feedback: That is a fraction of the steps that start in {{ states[1] }}. How many of all steps start there?
  repair:
    kind: probability
    ask: >-
      {{ other }} follows a separate chain with two states, {{ pair[0] }} and {{ pair[1] }}. At each step it goes from {{ pair[0] }} to
      {{ pair[1] }} with probability {{ fail }}, and from {{ pair[1] }} to {{ pair[0] }} with probability $r$. What value of $r$
      makes it {{ pair[0] }} on {{ target | percent }} of all steps in the long run?
    answer: target * fail / (1 - target)
    points: 2.5
    mistakes:
      - name: shares swapped
        answer: (1 - target) * fail / target
        feedback: Multiply each arrow by the long-run probability of the state that it *leaves*.
        credit: 0.25
      - name: the share itself
        answer: target
        feedback: That is the long-run share, not a step's probability. Balance the moves in the two directions.
solution_figures:
  settling:
    kind: bars
    labels: "['1', '2', '4', '8', '32']"
    y: '[[markov_power(moves, n)[origin][j] for n in [1, 2, 4, 8, 32]] for j in range(3)]'
    groups: states
    stacked: true
    x_label: Steps from today
    y_label: Probability
    alt: The probabilities of the three states after 1, 2, 4, 8 and 32 steps. They settle at {{ exact }}.
examples:
  # By hand: the balance equations give the ratios 3 : 4 : 2.
  - params: {moves: [[0.5, 0.5, 0], [0.25, 0.5, 0.25], [0.25, 0.25, 0.5]], amounts: [9, 18, 27], fail: 0.1, target: 0.8}
    answers: {shares: [3/9, 4/9, 2/9], average: 17, jumps: 1/9, repair: 0.4}
