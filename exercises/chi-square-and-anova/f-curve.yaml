title: Working with an F distribution
skills: [chi-f-laws]
sections: [openstax 13.3]
stories:
  - {field: crop yields, first: field trial, second: greenhouse trial}
  - {field: reading scores, first: city study, second: rural study}
  - {field: recovery times, first: hospital study, second: sports clinic study}
params:
  top: draw.integer(2, 7)
  bottom: draw.integer(10, 30)
  f: round(f_quantile(1 - exp(draw.uniform(log(0.003), log(0.2))), top, bottom), 2)
  top2: draw.integer(2, 9)
  bottom2: draw.integer(10, 24)
  alpha: draw.choice([0.05, 0.01])
require:
  - top != top2 and bottom != bottom2
prompt: |
  A report on {{ field }} describes two $F$ tests. Both reject the null hypothesis when $F$ is large.

  {{ table(['Numerator df', 'Denominator df'], [[top, bottom], [top2, bottom2]], [first | capitalize, second | capitalize]) }}
parts:
  p:
    kind: p_value
    ask: In the {{ first }}, the statistic is $F = {{ f }}$. Find the p-value.
    answer: f_p_value(f, top, bottom)
    points: 4
    mistakes:
      - name: left tail
        answer: f_cdf(f, top, bottom)
        feedback: That is the area to the left. Which values of $F$ count against the null hypothesis?
      - name: degrees of freedom swapped
        answer: f_p_value(f, bottom, top)
        feedback: The order of the degrees of freedom matters. The numerator's come first.
        credit: 0.25
      - name: tail doubled
        answer: 2 * f_p_value(f, top, bottom)
        feedback: Only large values of $F$ count against the null hypothesis, so there is one tail.
  cutoff:
    ask: >-
      In the {{ second }}, the significance level is {{ alpha }}. Find the critical value, above which
      the null hypothesis is rejected.
    answer: f_quantile(1 - alpha, top2, bottom2)
    tolerance: {absolute: 0.011}
    points: 4
    mistakes:
      - name: degrees of freedom swapped
        answer: f_quantile(1 - alpha, bottom2, top2)
        feedback: In a table, the numerator picks the column and the denominator picks the row.
        credit: 0.25
      - name: left tail
        answer: f_quantile(alpha, top2, bottom2)
        feedback: That value has an area of {{ alpha }} to its left. The test rejects on the right.
      - name: level split between two tails
        answer: f_quantile(1 - alpha / 2, top2, bottom2)
        feedback: This test rejects only for large values, so all of {{ alpha }} belongs in one tail.
        credit: 0.25
solution_figures:
  tail:
    kind: density
    x: [0.01, max(1.4 * f, 5)]
    y: f_pdf(x, top, bottom)
    shade: [f, inf]
    mark: f
    x_label: F
    alt: An F curve with {{ top }} and {{ bottom }} degrees of freedom, shaded to the right of {{ f }}.
examples:
  # R's PlantGrowth data; and the entry for 3 and 20 in a printed table.
  - params: {top: 2, bottom: 27, f: 4.846, top2: 3, bottom2: 20, alpha: 0.05}
    answers: {p: 0.01591, cutoff: 3.098}
