title: Switch or stay?
skills: [conditioning-puzzles]
sections: [data8 18.1, mit 2]
stories:
  - {things: doors, thing: door, inside: behind}
  - {things: boxes, thing: box, inside: in}
  - {things: envelopes, thing: envelope, inside: in}
params:
  n: draw.integer(4, 25)
  opened: draw.integer(1, n - 2)
  knows: draw.step(0.2, 0.8, 0.05)
working:
  left: n - 1 - opened
  lucky: (n - opened) / n
prompt: |
  In a game show, a prize is placed at random {{ inside }} one of {{ n }} {{ things }}. You pick one.
  The host knows where the prize is, and always opens {{ opened }} of the other {{ things }}, chosen
  at random among those without the prize.
parts:
  stay:
    kind: probability
    ask: Find the probability that you win if you keep your first pick.
    answer: 1 / n
    points: 2
    mistakes:
      - name: closed ones equally likely
        answer: 1 / (n - opened)
        feedback: >-
          The host can always find empty ones to open, and never opens yours. Did you learn
          anything about your own pick?
  switch:
    kind: probability
    ask: >-
      Find the probability that you win if you switch to {{ 'the other closed ' ~ thing if opened == n - 2 else 'one of the other closed ' ~ things ~ ', chosen at random' }}.
    answer: (1 - stay) / left
    mistakes:
      - name: closed ones equally likely
        answer: 1 / (n - opened)
        feedback: The host's choice avoids the prize, so the closed {{ things }} are not all alike.
      - name: not shared out
        answer: 1 - stay
        when: left > 1
        feedback: >-
          That is the chance that the prize is {{ inside }} any of the other closed {{ things }}. You get
          only one.
  blind:
    kind: probability
    ask: >-
      In a new game, the host does not know where the prize is. After your pick, this host opens
      {{ opened }} of the other {{ things }} at random. By luck, the prize is not revealed. Now find the
      probability that your first pick wins.
    answer: 1 / (n - opened)
    points: 2
    mistakes:
      - name: same as the knowing host
        answer: 1 / n
        feedback: >-
          This host might have revealed the prize, and was less likely to if you hold it. So the
          luck is evidence.
  informed:
    kind: probability
    points: 3
    ask: >-
      For a third game, one of these two hosts is picked in secret. The chance that it is the one who knows is {{ knows | percent }}.
      After your pick, the host opens {{ opened }} of the other {{ things }}, and the prize is not revealed. Find the
      probability that this is the host who knows.
    answer: knows / (knows + (1 - knows) * lucky)
    mistakes:
      - name: evidence ignored
        answer: knows
        feedback: That is the probability before anything is opened. Are the two hosts equally likely to keep the prize hidden?
      - name: prior ignored
        answer: 1 / (1 + lucky)
        when: knows != 0.5
        feedback: That treats the two hosts as equally likely at the start.
        credit: 0.25
solution_figures:
  switching:
    kind: tree
    branches:
      - ['Pick is right', stay, [['Switch loses', 1]]]
      - ['Pick is wrong', 1 - stay, [['Switch wins', 1 / left], ['Switch loses', 1 - 1 / left]]]
    alt: >-
      Your pick is right with probability 1/{{ n }}, and then switching loses. Otherwise, switching wins with
      probability 1/{{ left }}.
examples:
  # The Monty Hall problem.
  - params: {n: 3, opened: 1, knows: 0.5}
    answers: {stay: 1/3, switch: 2/3, blind: 1/2, informed: 3/5}
