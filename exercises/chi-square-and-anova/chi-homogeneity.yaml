title: Comparing the distributions of two groups
skills: [chi-homogeneity]
sections: [openstax 11.4, ap 3.15]
stories:
  - {who: A hospital, items: patients, groups: clinics, trait: ratings, rows: [East clinic, West clinic], columns: [Great, Good, Fair, Poor]}
  - {who: A biologist, items: fish, groups: lakes, trait: species, rows: [Upper Lake, Lower Lake], columns: [Perch, Bass, Trout, Pike]}
  - {who: A school district, items: students, groups: schools, trait: lunch choices, rows: [Hill School, Park School], columns: [Pizza, Pasta, Salad, Soup]}
params:
  sizes: draw.step(60, 200, 10, 2)
  weights: draw.shuffle([0.5, 0.25, 0.15, 0.1]) * draw.uniform(0.8, 1.2, 4)
  counts: '[draw.multinomial(m, weights * exp(draw.normal(0, 0.25, 4))) for m in sizes]'
  n: sum(sizes)
  totals: counts[0] + counts[1]
  alpha: draw.choice([0.01, 0.05, 0.1])
working:
  expected: outer(sizes, totals) / n
  terms: (counts - expected)**2 / expected
  ranked: sorted(terms.flatten())
  widest: argmax(abs(counts[0] - expected[0]))
  row: argmax(terms.flatten()) // 4
  column: argmax(terms.flatten()) % 4
require:
  - abs(sizes[0] - sizes[1]) >= 20 and expected.min() >= 5
  - 0.002 < p < 0.4 and abs(p / alpha - 1) > 0.2 and ranked[-1] > 1.1 * ranked[-2]
prompt: |
  {{ who }} takes a separate random sample of {{ items }} from each of two {{ groups }}. The null
  hypothesis is that the distribution of {{ trait }} is the same in both {{ groups }}.

  {{ table(columns + ['Total'], [counts[0] | list + [sizes[0]], counts[1] | list + [sizes[1]], totals | list + [n]], rows + ['Total']) }}
parts:
  statistic:
    ask: Find the chi-square statistic.
    answer: chi2_table(counts).statistic
    tolerance: {relative: 0.015}
    points: 6
    mistakes:
      - {name: first row only, answer: 'sum(terms[0])', credit: 0.5, feedback: That is the first row's part. Both samples add to the statistic.}
      - {name: second row only, answer: 'sum(terms[1])', credit: 0.5, feedback: That is the second row's part. Both samples add to the statistic.}
      - name: column total split evenly
        answer: sum((counts - totals / 2)**2 / (totals / 2))
        feedback: The samples differ in size, so equal distributions do not mean equal counts.
        credit: 0.25
  largest:
    ask: One cell adds more to the statistic than any other. How much does it add?
    answer: ranked[-1]
    tolerance: {relative: 0.025}
    points: 3
    mistakes:
      - name: cell with the largest gap
        answer: terms[row][widest]
        when: widest != column
        feedback: That cell has the largest gap $O - E$. But a gap counts for more where few are expected.
        credit: 0.25
      - name: the gap itself
        answer: abs(counts[0] - expected[0])[widest]
        feedback: That is the largest gap between an observed and an expected count, not a term of the statistic.
  p:
    kind: p_value
    ask: Find the p-value.
    answer: chi2_p_value(statistic, 3)
    points: 1.5
    mistakes:
      - {name: cells less one as df, answer: 'chi2_p_value(statistic, 7)', feedback: 'Check the degrees of freedom. With the totals fixed, how many cells are free?'}
      - {name: left tail, answer: 'chi2_cdf(statistic, 3)', feedback: 'Unequal distributions make the statistic large. Which tail is that?'}
      - {name: tail doubled, answer: '2 * chi2_p_value(statistic, 3)', feedback: 'Squaring puts gaps of both signs in the same tail, so do not double it.'}
  conclusion:
    kind: choice
    ask: At the {{ alpha | percent }} level, what do you conclude about the {{ trait }} in the two {{ groups }}?
    points: 1.5
    options:
      reject:
        text: There is good evidence that the two distributions differ in some way.
        feedback: This needs a p-value below the significance level.
      keep:
        text: There is too little evidence that the two distributions differ at all.
        feedback: This needs a p-value above the significance level.
      every:
        text: There is good evidence that the distributions differ in every category.
        feedback: The statistic adds up all the cells. It can be large even if some categories have equal shares.
      proved:
        text: There is good evidence that the two distributions are the same.
        feedback: A test cannot show that its null hypothesis is true. A small difference could go unnoticed.
    answer: reject if p < alpha else keep
solution_figures:
  shares:
    kind: bars
    labels: columns
    y: '[round(100 * counts[0] / sizes[0]), round(100 * counts[1] / sizes[1])]'
    groups: rows
    y_label: Percent of the sample
    alt: Bars of each sample's percentages in the four categories, side by side.
examples:
  # The expected counts are 20, 10, 10, 10 and 40, 20, 20, 20, so the sum is 9.3.
  - params: {sizes: [50, 100], counts: [[28, 9, 8, 5], [32, 21, 22, 25]], alpha: 0.05}
    answers: {statistic: 9.3, largest: 3.2, p: 0.02556, conclusion: reject}
