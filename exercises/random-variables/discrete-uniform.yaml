title: Equally likely whole numbers
skills: [discrete-uniform]
sections: [openintro 3.4, openstax 4.2, ap 2.8, ap 2.9, mit 5]
stories:
  - {things: The seats in a row, thing: seat}
  - {things: The lockers in a corridor, thing: locker}
  - {things: The pages of a chapter, thing: page}
params:
  a: draw.integer(3, 60)
  b: a + draw.integer(6, 24)
  k: draw.integer(a + 2, b - 2)
working:
  n: b - a + 1
  values: array(range(a, b + 1))
prompt: |
  {{ things }} are numbered {{ a }} to {{ b }}, both included. One {{ thing }} is chosen at
  random. Let $X$ be its number.
parts:
  each:
    kind: probability
    points: 2
    ask: Find $P(X = {{ k }})$.
    answer: 1 / n
    mistakes:
      - name: one value short
        answer: 1 / (b - a)
        feedback: 'Count the values again: from 3 to 5 there are three, not two.'
      - name: counted from 1
        answer: 1 / b
        feedback: The numbers do not start at 1.
  upper:
    kind: probability
    points: 0.5
    ask: Find $P(X \ge {{ k }})$.
    answer: min((b - k + 1) * each, 1)
    mistakes:
      - name: one value short
        answer: (b - k) * each
        feedback: Both {{ k }} and {{ b }} belong to the event.
  average:
    points: 2
    ask: Find $E[X]$.
    tolerance: {decimals: 1}
    answer: (a + b) / 2
    mistakes:
      - name: half the range
        answer: (b - a) / 2
        feedback: That is the distance from an end to the middle, not the middle itself.
solution_figures:
  flat:
    kind: pmf
    x: values
    y: each + 0 * values
    x_label: '{{ thing | capitalize }} number'
    alt: There are {{ n }} bars of equal height, from {{ a }} to {{ b }}. They balance at {{ average }}.
examples:
  # A fair die.
  - params: {a: 1, b: 6, k: 3}
    answers: {each: 1/6, upper: 2/3, average: 3.5}
