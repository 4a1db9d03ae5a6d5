title: Conditional and iterated expectation
skills: [iterated-expectation]
sections: [mit 13]
stories:
  - {unit: order, x_is: the number of items, y_is: where it was placed, groups: [app, website, store]}
  - {unit: booking, x_is: the number of nights, y_is: the season, groups: [spring, summer, fall]}
  - {unit: library visit, x_is: the number of books borrowed, y_is: the time of day, groups: [morning, afternoon, evening]}
params:
  x: sorted(draw.sample(range(1, 10), 3))
  joint: (2 + draw.multinomial(82, draw.uniform(0.1, 2, 9) ** 2)).reshape(3, 3) / 100
  dropped: draw.choice([0, 2])
working:
  weights: sum(joint, 1)
  columns: sum(joint, 0)
  kept: '[j for j in range(3) if j != dropped]'
prompt: |
  For a random {{ unit }}, let $X$ be {{ x_is }} and $Y$ {{ y_is }}. The table gives their joint
  pmf.

  {{ table(['$X = ' ~ x[0] ~ '$', '$X = ' ~ x[1] ~ '$', '$X = ' ~ x[2] ~ '$'], joint | fixed(2), groups) }}
parts:
  given:
    kind: table
    points: 4.5
    ask: Find $E[X \mid Y = y]$ for each $y$.
    rows: ['{{ groups[0] }}', '{{ groups[1] }}', '{{ groups[2] }}']
    answer: dot(joint, x) / weights
    mistakes:
      - name: not renormalized
        answer: dot(joint, x)
        feedback: Once $Y$ is known, the probabilities in its row must be rescaled to add up to 1.
        credit: 0.25
  overall:
    ask: $E[X \mid Y]$ is itself a random variable. Find its expected value.
    answer: dot(given, weights)
    mistakes:
      - name: groups unweighted
        answer: mean(given)
        feedback: The three values of $Y$ are not equally likely.
  on_event:
    points: 2
    ask: Find $E[X \mid X {{ '>' if dropped == 0 else '<' }} {{ x[dropped] }}]$.
    answer: dot(x[kept], columns[kept]) / sum(columns[kept])
    mistakes:
      - name: not renormalized
        answer: dot(x[kept], columns[kept])
        feedback: The probabilities of the values that are still possible must be rescaled to add up to 1.
        credit: 0.25
      - name: values unweighted
        answer: mean(x[kept])
        feedback: The two values that are still possible are not equally likely.
solution_figures:
  means:
    kind: bars
    labels: '[groups[0], groups[1], groups[2], "all"]'
    y: '[given[0], given[1], given[2], overall]'
    y_label: Mean of X
    alt: The three conditional means are {{ given | fixed(2) | series }}. The overall mean, {{ overall }}, lies among them.
examples:
  - params: {x: [1, 2, 5], joint: [[0.1, 0.05, 0.05], [0.2, 0.2, 0.1], [0.05, 0.15, 0.1]], dropped: 0}
    answers: {given: [2.25, 2.2, 17/6], overall: 2.4, on_event: 41/13}
