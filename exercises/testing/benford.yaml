title: Benford's law
skills: [benford]
sections: [data8 11.3]
stories:
  - {records: invoices}
  - {records: expense claims}
  - {records: insurance payments}
params:
  digits: sorted(draw.sample(range(1, 10), 3))
  n: draw.step(400, 3000, 50)
  cut: draw.integer(4, 8)
  share: log10(10 / cut)
  away: draw.choice([draw.uniform(0.4, 1.2), draw.uniform(-1.2, -0.4), draw.uniform(3.5, 5), draw.uniform(-5, -3.5)], weights=[1, 1, 2, 2])
  high: round(n * share + away * sqrt(n * share * (1 - share)))
  counts: >-
    concat(draw.multinomial(n - high, benford(range(1, cut))), draw.multinomial(high, benford(range(cut, 10))))
  sd_count: round(sqrt(n * share * (1 - share)))
prompt: |
  An auditor counts the first digits of {{ n | thousands }} {{ records }}. Under Benford's law, the
  first digit is $d$ with probability $\log_{10}(1 + 1/d)$.

  {{ table(['First digit', 'Count'], zip(range(1, 10), counts)) }}
parts:
  chances:
    kind: table
    points: 1.5
    ask: Find the probability that Benford's law gives to each of these first digits.
    cells: probability
    rows: ['Digit {{ digits[0] }}', 'Digit {{ digits[1] }}', 'Digit {{ digits[2] }}']
    answer: benford(digits)
    mistakes:
      - name: natural logarithm
        answer: ln(1 + 1 / digits)
        feedback: Use logarithms to base 10. With natural logarithms, the nine would not add up to 1.
      - name: digits equally likely
        answer: '[1 / 9, 1 / 9, 1 / 9]'
        feedback: Under this law, small first digits are much more common than large ones.
  expected:
    points: 2.5
    ask: Under the law, how many of the {{ records }} are expected to start with {{ cut }} or a higher digit?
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
  verdict:
    kind: choice
    points: 1
    ask: >-
      Before looking, the auditor chose to check how many start with {{ cut }} or higher.
      Under the law, the SD of that count is about {{ sd_count }}. How does the
      observed count compare with the expected count?
    shuffle: false
    options:
      too_few: {text: 'It is over 2 SDs below, which is evidence against the law.', feedback: That needs an observed count far below the expected count.}
      close: {text: 'It is within 2 SDs, which is consistent with the law.', feedback: That needs an observed count near the expected count.}
      too_many: {text: 'It is over 2 SDs above, which is evidence against the law.', feedback: That needs an observed count far above the expected count.}
    answer: too_few if high < expected - 2 * sd_count else too_many if high > expected + 2 * sd_count else close
solution_figures:
  counts:
    kind: bars
    labels: range(1, 10)
    y: '[counts, n * benford(range(1, 10))]'
    groups: "['Observed', 'Expected']"
    x_label: First digit
    y_label: Count
    alt: >-
      Observed and expected counts for the nine digits. The expected counts fall from {{ round(n *
      benford(1)) }} for 1 to {{ round(n * benford(9)) }} for 9.
examples:
  - params: {digits: [1, 2, 9]}
    answers: {chances: [0.3010299957, 0.1761, 0.04576]}
