title: Where a Markov chain will be
skills: [markov-steps]
sections: [mit 19]
stories:
  - {subject: The weather in a town, step: day, states: [Sunny, Cloudy, Rainy]}
  - {subject: The place where a rental bike is parked at night, step: night, states: [Campus, Station, Park]}
  - {subject: The demand for a product, step: week, states: [Low, Medium, High]}
  - {subject: The way that a commuter gets to work, step: day, states: [Bus, Bike, Car]}
params:
  stay: draw.integer(5, 14, 3)
  onward: '[draw.integer(1, 19 - each) for each in stay]'
  moves: >-
    array([[stay[0], onward[0], 20 - stay[0] - onward[0]],
           [20 - stay[1] - onward[1], stay[1], onward[1]],
           [onward[2], 20 - stay[2] - onward[2], stay[2]]]) / 20
  order: draw.shuffle([0, 1, 2])
  a: order[0]
  b: order[1]
  c: order[2]
  path: '[a, draw.choice([b, c]), draw.integer(0, 2), draw.integer(0, 2)]'
  goal: draw.choice([a, b])
  via: draw.integer(0, 2)
working:
  legs: '[moves[path[i]][path[i + 1]] for i in range(3)]'
  twice: markov_power(moves, 2)
  thrice: markov_power(moves, 3)
require:
  - route >= 0.005
prompt: |
  {{ subject }} follows the Markov chain in the diagram, with one step each {{ step }}.
  Let $X_n$ be the state on {{ step }} $n$.
figures:
  - kind: chain
    labels: states
    matrix: moves
    alt: >-
      A chain with three states.
      {% for row in moves %}From {{ states[loop.index0] }}: {% for p in row %}to {{ states[loop.index0] }}
      {{ p }}{{ '.' if loop.last else ',' }} {% endfor %}{% endfor %}
parts:
  route:
    kind: probability
    ask: >-
      Given that $X_0$ is {{ states[a] }}, find the probability that $X_1$ is {{ states[path[1]] }}, $X_2$ is
      {{ states[path[2]] }} and $X_3$ is {{ states[path[3]] }}.
    answer: prod(legs)
    points: 1.5
    mistakes:
      - name: every step from the start
        answer: prod([moves[a][each] for each in path[1:]])
        when: prod([moves[a][each] for each in path[1:]]) != prod(legs)
        feedback: Each step starts from the state that the chain has just reached, not from the first state.
      - name: steps added
        answer: sum(legs)
        feedback: All three steps must happen. Should that be more likely than one of them alone?
  two_steps:
    kind: probability
    ask: Given that $X_0$ is {{ states[a] }}, find the probability that $X_2$ is {{ states[b] }}.
    answer: twice[a][b]
    points: 3
    mistakes:
      - name: one entry squared
        answer: moves[a][b]**2
        feedback: The second step need not start where the first did. List the states that $X_1$ could be.
      - name: matrix transposed
        answer: twice[b][a]
        feedback: That is the probability of going from {{ states[b] }} to {{ states[a] }}. Check the direction of the arrows.
        credit: 0.25
      - name: loops left out
        answer: moves[a][c] * moves[c][b]
        feedback: That is one route. The chain can also stay where it is for a step.
        credit: 0.25
  between:
    kind: probability
    ask: Given that $X_0$ is {{ states[a] }} and $X_2$ is {{ states[b] }}, find the probability that $X_1$ is {{ states[via] }}.
    answer: moves[a][via] * moves[via][b] / two_steps
    points: 0.5
    mistakes:
      - name: not divided
        answer: moves[a][via] * moves[via][b]
        feedback: That is the probability of the whole route. You are told where it ends, so condition on that.
      - name: the later state ignored
        answer: moves[a][via]
        feedback: Knowing $X_2$ is evidence about $X_1$. Compare the routes that end there.
  three_steps:
    kind: probability
    ask: >-
      Given that $X_4$ is {{ states[b] }} and $X_5$ is {{ states[c] }}, find the probability that $X_8$ is {{ states[goal] }}.
    answer: thrice[c][goal]
    points: 3.5
    mistakes:
      - name: one entry cubed
        answer: moves[c][goal]**3
        feedback: A power of one entry is not an entry of the matrix's power. Find all three probabilities after each step.
      - name: matrix transposed
        answer: thrice[goal][c]
        feedback: That is for going from {{ states[goal] }} to {{ states[c] }}. Check the direction of the arrows.
        credit: 0.25
      - name: started from the earlier state
        answer: markov_power(moves, 4)[b][goal]
        feedback: That uses $X_4$ alone. Which of the two known states decides what happens next?
        credit: 0.25
      - name: one step too few
        answer: twice[c][goal]
        feedback: Count the steps from {{ step }} 5 to {{ step }} 8 again.
        credit: 0.25
solution_figures:
  routes:
    kind: tree
    branches: >-
      [[states[i], moves[a][i], [[states[b], moves[i][b], moves[a][i] * moves[i][b]], ['Other', 1 - moves[i][b]]]] for i in range(3)]
    alt: A tree of two steps from {{ states[a] }}. Three of its paths end at {{ states[b] }}, and their probabilities add up to {{ two_steps }}.
examples:
  # By hand, in powers of 1/4: 1/4 × 1/2 × 1/2; 3/16; (1/8) / (3/16); 25/64.
  - params: {moves: [[0.5, 0.25, 0.25], [0.5, 0, 0.5], [0.25, 0.25, 0.5]], order: [0, 1, 2], path: [0, 1, 2, 2], goal: 0, via: 0}
    answers: {route: 1/16, two_steps: 3/16, between: 2/3, three_steps: 25/64}
