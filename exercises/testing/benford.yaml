title: Benford's law
skills: [benford]
stories:
  - {records: invoices}
  - {records: expense claims}
  - {records: town populations}
params:
  digits: sorted(draw.sample(range(1, 10), 3))
  n: draw.step(400, 3000, 50)
  cut: draw.integer(4, 8)
prompt: |
  An auditor looks at the first digits of {{ n | thousands }} {{ records }}. Under Benford's law,
  the first digit is $d$ with a probability that is a logarithm of $1 + 1/d$, in the base that
  makes the nine probabilities add up to 1.
parts:
  chances:
    kind: table
    points: 1.5
    ask: Find the probability of each of these first digits.
    cells: probability
    rows: ['Digit {{ digits[0] }}', 'Digit {{ digits[1] }}', 'Digit {{ digits[2] }}']
    answer: benford(digits)
    mistakes:
      - name: natural logarithm
        answer: ln(1 + 1 / digits)
        feedback: With natural logarithms, the nine add up to $\ln 10$, not to 1.
      - name: digits equally likely
        answer: '[1 / 9, 1 / 9, 1 / 9]'
        feedback: Under this law, small first digits are much more common than large ones.
  expected:
    ask: How many of the {{ records }} are expected to start with {{ cut }} or a higher digit?
    answer: n * sum(benford(range(cut, 10)))
    mistakes:
      - name: one digit only
        answer: n * benford(cut)
        feedback: The higher digits count too.
      - name: digits equally likely
        answer: n * (10 - cut) / 9
        feedback: Under this law, the high digits are the rare ones.
      - name: first digit left out
        answer: n * sum(benford(range(cut + 1, 10)))
        feedback: The digit {{ cut }} itself counts.
examples:
  - params: {digits: [1, 2, 9]}
    answers: {chances: [0.3010299957, 0.1761, 0.04576]}
