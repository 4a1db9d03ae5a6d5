title: A queue in the long run
skills: [steady-state]
sections: [mit 20]
stories:
  - {place: A barbershop, things: customers, servers: barbers, step: five minutes}
  - {place: A print room, things: jobs, servers: printers, step: ten seconds}
  - {place: A car wash, things: cars, servers: washing bays, step: minute}
params:
  top: draw.choice([3, 4])
  up: draw.step(0.1, 0.4, 0.02)
  down: draw.step(0.08, 0.28, 0.02)
  downs: '[min(i, 2) * down for i in range(top + 1)]'
  moves: >-
    array([[up if j == i + 1 else downs[i] if j == i - 1 else 1 - downs[i] - up * (i < top) if j == i else 0
            for j in range(top + 1)] for i in range(top + 1)])
  k: draw.integer(1, top - 1)
working:
  weights: array([prod([up / downs[j] for j in range(1, i + 1)]) for i in range(top + 1)])
  exact: markov_steady(moves)
require:
  - up != down and up != 2 * down
  - min(exact) > 0.02
prompt: |
  {{ place }} has two {{ servers }} and room for {{ top }} {{ things }}, counting those being served. The number of {{ things }}
  present follows the Markov chain in the diagram, with one step every {{ step }}. Let $\pi_i$ be the steady-state probability
  that there are $i$ {{ things }}.
figures:
  - kind: chain
    labels: list(range(top + 1))
    matrix: round(moves, 2)
    alt: >-
      A chain with the states 0 to {{ top }}. Every state below {{ top }} moves up by one with probability {{ up }}. State 1 moves down
      by one with probability {{ down }}, and every higher state with probability {{ 2 * down }}. Otherwise the chain stays where it is.
parts:
  ratio:
    ask: Find the ratio $\pi_{ {{ k + 1 }} } / \pi_{ {{ k - 1 }} }$.
    answer: exact[k + 1] / exact[k - 1]
    points: 2.5
    mistakes:
      - name: upside down
        answer: exact[k - 1] / exact[k + 1]
        feedback: Multiply each arrow by the probability of the state that it *leaves*. Then check which way you divided.
        credit: 0.25
      - name: one step only
        answer: up / downs[k + 1]
        feedback: That is the ratio for two neighbors. These states are two steps apart.
        credit: 0.25
  empty:
    kind: probability
    ask: In the long run, what fraction of the time are there no {{ things }}?
    answer: exact[0]
    points: 4
    mistakes:
      - name: uniform
        answer: 1 / (top + 1)
        feedback: The states need not be equally likely. Write each $\pi_i$ as a multiple of $\pi_0$.
      - name: state 0 left out of the total
        answer: 1 / (sum(weights) - 1)
        when: sum(weights) > 2
        feedback: The probabilities that add up to 1 include $\pi_0$ itself.
        credit: 0.5
      - name: one rate of leaving
        answer: 1 / sum([(up / down)**i for i in range(top + 1)])
        feedback: Look at the arrows that go down. Do they all have the same probability?
        credit: 0.25
      - name: the loop
        answer: 1 - up
        feedback: That is the probability of staying empty for one step, given that it is empty now.
  average:
    ask: Find the long-run average number of {{ things }} present.
    answer: empty * dot(weights, list(range(top + 1)))
    points: 0.5
    mistakes:
      - name: middle state
        answer: top / 2
        feedback: That gives all the states the same weight. How often is the chain in each?
solution_figures:
  shares:
    kind: pmf
    x: list(range(top + 1))
    y: exact
    x_label: Number of {{ things }}
    y_label: Long-run probability
    alt: The steady-state probabilities of 0 to {{ top }} {{ things }} are {{ exact }}.
examples:
  # By hand: the balance equations give 1 : 3 : 4.5 : 6.75, which add up to 15.25.
  - params: {top: 3, up: 0.3, down: 0.1, k: 1}
    answers: {ratio: 4.5, empty: 1/15.25, average: 32.25/15.25}
