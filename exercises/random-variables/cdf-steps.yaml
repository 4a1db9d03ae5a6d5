title: Reading a CDF
skills: [cdf]
sections: [mit 8]
stories:
  - {what: the number of people in a party that books a table}
  - {what: the number of nights that a guest stays at a hostel}
  - {what: the number of books that a reader borrows on one visit}
params:
  cdf: cumsum(3 + draw.multinomial(82, draw.uniform(0.2, 3, 6))) / 100
  a: draw.integer(2, 3)
  b: draw.integer(a + 1, 5)
  k: draw.integer(2, 5)
working:
  values: array(range(1, 7))
  jumps: diff(concat([0], cdf))
  inside: (values >= a) & (values <= b)
prompt: |
  Let $X$ be {{ what }}, a whole number from 1 to 6. The table gives its cumulative distribution
  function $F$.

  {{ table(['$x$', 1, 2, 3, 4, 5, 6], [['$F(x)$'] + cdf | fixed(2) | list]) }}
parts:
  below:
    kind: probability
    points: 2
    ask: Find $P(X < {{ k }})$.
    answer: cdf[k - 2]
    mistakes:
      - name: weak for strict
        answer: cdf[k - 1]
        feedback: $F(x)$ is $P(X \le x)$, which includes $x$ itself.
  exactly:
    kind: probability
    points: 0.5
    ask: Find $P(X = {{ k }})$.
    answer: cdf[k - 1] - below
    mistakes:
      - name: CDF as pmf
        answer: cdf[k - 1]
        feedback: $F({{ k }})$ also includes every smaller value.
      - name: next step
        answer: cdf[k] - cdf[k - 1]
        feedback: That is the step at {{ k + 1 }}. Remember that $F(x) = P(X \le x)$.
  between:
    kind: probability
    points: 2
    ask: Find $P({{ a }} \le X \le {{ b }})$.
    answer: cdf[b - 1] - cdf[a - 2]
    mistakes:
      - name: lower end dropped
        answer: cdf[b - 1] - cdf[a - 1]
        feedback: Subtracting $F({{ a }})$ removes $X = {{ a }}$, which belongs to the event.
        credit: 0.25
      - name: upper CDF alone
        answer: cdf[b - 1]
        feedback: That still includes the values below {{ a }}.
solution_figures:
  steps:
    kind: bars
    labels: values
    y: '[jumps * ~inside, jumps * inside]'
    groups: ['Not in the event', 'In the event']
    stacked: true
    x_label: Value of X
    y_label: Probability
    alt: The probabilities of 1 to 6 are {{ jumps }}. The bars from {{ a }} to {{ b }} are dark.
examples:
  - params: {cdf: [0.1, 0.35, 0.65, 0.85, 0.95, 1], a: 2, b: 4, k: 3}
    answers: {below: 0.35, exactly: 0.3, between: 0.75}
