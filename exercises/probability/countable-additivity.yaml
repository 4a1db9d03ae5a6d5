title: A distribution on 1, 2, 3, ...
skills: [countable-additivity]
sections: [mit 2]
stories:
  - {thing: the number of attempts that a modem needs to connect}
  - {thing: the number of rounds that a tiebreaker lasts}
  - {thing: the number of pages that a visitor opens on a site}
params:
  r: draw.step(0.3, 0.85, 0.01)
  m: draw.integer(3, 5)
working:
  values: array(range(1, 13))
prompt: |
  Let $N$ be {{ thing }}. Its distribution is $P(N = n) = c \times {{ r }}^n$ for $n = 1, 2, 3, \ldots$,
  where $c$ is a constant.
parts:
  c:
    ask: Find $c$.
    answer: (1 - r) / r
    points: 3
    mistakes:
      - name: sum starts at 0
        answer: 1 - r
        feedback: That would be right if $n$ started at 0. What is the first term here?
      - name: not inverted
        answer: r / (1 - r)
        feedback: That is the sum of the powers. What must $c$ times that sum be?
  even:
    kind: probability
    ask: Find the probability that $N$ is even.
    answer: c * r ** 2 / (1 - r ** 2)
    mistakes:
      - name: half are even
        answer: 0.5
        feedback: >-
          The outcomes are not equally likely: each odd number is more likely than the even one after
          it.
      - name: odd for even
        answer: c * r / (1 - r ** 2)
        feedback: Check the first term of your sum. Which is the smallest even outcome?
  tail:
    kind: probability
    points: 0.5
    ask: Find $P(N \ge {{ m }})$.
    answer: c * r ** m / (1 - r)
    mistakes:
      - name: first term left out
        answer: r ** m
        feedback: The event includes $N = {{ m }}$ itself.
      - name: one term only
        answer: c * r ** m
        feedback: That is $P(N = {{ m }})$ alone.
  soon:
    kind: probability
    points: 3
    ask: Given that $N \ge {{ m }}$, find the probability that $N \le {{ m + 1 }}$.
    answer: 1 - r ** 2
    mistakes:
      - name: joint for conditional
        answer: r ** (m - 1) * (1 - r ** 2)
        feedback: That is $P({{ m }} \le N \le {{ m + 1 }})$. Divide by the chance of what you are given.
        credit: 0.25
      - name: one term only
        answer: 1 - r
        feedback: Both $N = {{ m }}$ and $N = {{ m + 1 }}$ count.
solution_figures:
  terms:
    kind: bars
    labels: values
    y: '[c * r ** values * (values % 2 == 1), c * r ** values * (values % 2 == 0)]'
    groups: ['Odd', 'Even']
    stacked: true
    x_label: n (the bars go on forever)
    y_label: Probability
    alt: The first bar has height {{ 1 - r }}, and each later bar is {{ r }} times the one before. The even bars are dark.
examples:
  - params: {r: 0.5}
    answers: {c: 1, even: 0.3333333333, soon: 0.75}
