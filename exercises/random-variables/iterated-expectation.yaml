title: Conditional and iterated expectation
skills: [iterated-expectation]
stories:
  - {unit: order, x_is: the number of items, y_is: where it was placed, groups: [app, website, store]}
  - {unit: booking, x_is: the number of nights, y_is: the season, groups: [spring, summer, fall]}
params:
  x: sorted(draw.sample(range(1, 10), 3))
  joint: (2 + draw.multinomial(82, draw.uniform(0.1, 2, 9) ** 2)).reshape(3, 3) / 100
working:
  weights: sum(joint, 1)
prompt: |
  For a random {{ unit }}, let $X$ be {{ x_is }} and $Y$ {{ y_is }}. The table gives their joint
  pmf.

  {{ table(['$X = ' ~ x[0] ~ '$', '$X = ' ~ x[1] ~ '$', '$X = ' ~ x[2] ~ '$'], joint | fixed(2), groups) }}
parts:
  given:
    kind: table
    points: 3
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
