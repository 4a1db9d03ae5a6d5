title: Reading a CDF
skills: [cdf]
stories:
  - {what: the number of people in a party that books a table}
  - {what: the number of nights that a guest stays at a hostel}
  - {what: the number of books that a reader borrows on one visit}
params:
  cdf: cumsum(3 + draw.multinomial(82, draw.uniform(0.2, 3, 6))) / 100
  a: draw.integer(2, 3)
  b: draw.integer(a + 1, 5)
  k: draw.integer(2, 5)
prompt: |
  Let $X$ be {{ what }}, a whole number from 1 to 6. The table gives its cumulative distribution
  function $F$.

  {{ table(['$x$', 1, 2, 3, 4, 5, 6], [['$F(x)$'] + cdf | fixed(2) | list]) }}
parts:
  below:
    kind: probability
    ask: Find $P(X < {{ k }})$.
    answer: cdf[k - 2]
    mistakes:
      - name: weak for strict
        answer: cdf[k - 1]
        feedback: $F(x)$ is $P(X \le x)$, which includes $x$ itself.
  exactly:
    kind: probability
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
