title: Is a correlation more than chance?
skills: [r-test]
sections: [openstax 12.4]
stories:
  - {who: A coach, cases: runners, x_is: weekly mileage, y_is: race time, direction: -1}
  - {who: A botanist, cases: sunflowers, x_is: leaf area, y_is: seed weight, direction: 1}
  - {who: An economist, cases: towns, x_is: median income, y_is: library visits per person, direction: 1}
  - {who: A psychologist, cases: teenagers, x_is: screen time, y_is: hours of sleep, direction: -1}
params:
  n: draw.integer(8, 32)
  target: draw.uniform(1.1, 3.7)
  r: direction * round(target / sqrt(n - 2 + target ** 2), 2)
  alpha: draw.choice([0.01, 0.05, 0.05, 0.10])
  other_n: draw.integer(6, 32)
  other_alpha: draw.choice([0.01, 0.05, 0.10])
  truths: draw.shuffle([true, false, draw.choice([true, false]), draw.choice([true, false])])
working:
  cutoff: t_critical(1 - other_alpha, other_n - 2)
require:
  - other_n != n
prompt: |
  {{ who }} asks whether {{ x_is }} and {{ y_is }} have a linear relationship, in either direction. In a random sample of
  {{ n }} {{ cases }}, the correlation is $r = {{ r }}$. The scatter plot shows no curve and no outlier.
parts:
  hypotheses:
    kind: multi
    ask: Let $\rho$ be the correlation in the population. Which statements about the test are right?
    options:
      null_is:
        text: The null hypothesis is ${{ '\\rho' if truths[0] else 'r' }} = 0$.
        feedback: The value of $r$ is known. Hypotheses are about the population.
      other_is:
        text: The alternative is $\rho {{ '\\ne' if truths[1] else '>' if direction > 0 else '<' }} 0$.
        feedback: The alternative comes from the question, which allows either direction, and not from the sign of $r$.
      df_is:
        text: The test has {{ n - 2 if truths[2] else n - 1 }} degrees of freedom.
        feedback: A line has two fitted numbers, and each uses up one degree of freedom.
      also_is:
        text: The test also checks whether the true {{ 'slope' if truths[3] else 'intercept' }} is 0.
        feedback: The slope is 0 exactly when the correlation is 0. The intercept can then be anything.
    answer: '{null_is: truths[0], other_is: truths[1], df_is: truths[2], also_is: truths[3]}'
  t:
    points: 4
    ask: Find the test statistic $t$.
    answer: r * sqrt(n - 2) / sqrt(1 - r ** 2)
    mistakes:
      - name: n for n − 2
        answer: r * sqrt(n) / sqrt(1 - r ** 2)
        feedback: The formula uses the degrees of freedom, and not the sample size.
        credit: 0.5
      - name: 1 − r for 1 − r²
        answer: r * sqrt(n - 2) / sqrt(1 - r)
        feedback: The denominator uses the share of the variation that the line does not explain. Is that $1 - r$?
        credit: 0.25
      - name: no root in the denominator
        answer: r * sqrt(n - 2) / (1 - r ** 2)
        feedback: The denominator needs a square root too.
        credit: 0.25
      - name: sign lost
        answer: abs(r) * sqrt(n - 2) / sqrt(1 - r ** 2)
        when: r < 0
        feedback: The statistic has the sign of $r$.
        credit: 0.75
  p:
    kind: p_value
    ask: Find the p-value.
    points: 1.5
    answer: t_p_value(t, n - 2, 'both')
    mistakes:
      - name: one tail
        answer: t_p_value(abs(t), n - 2, 'upper')
        feedback: That is the area in one tail. The question is about either direction.
        credit: 0.5
  conclusion:
    kind: choice
    points: 1.5
    ask: What do you conclude about {{ x_is }} and {{ y_is }} at the {{ alpha | percent }} level?
    options:
      reject: {text: 'There is enough evidence that they are correlated among all {{ cases }}.', feedback: This needs a p-value below the significance level.}
      keep: {text: 'There is too little evidence that they are correlated among all {{ cases }}.', feedback: This fits a p-value above the significance level.}
      none: {text: 'There is enough evidence that they are unrelated among all {{ cases }}.', feedback: A test cannot show that a correlation is 0. A small sample can miss one.}
      cause: {text: 'There is enough evidence that one affects the other among all {{ cases }}.', feedback: A correlation does not show a cause. Another variable could drive both.}
    answer: reject if p < alpha else keep
  critical:
    points: 4
    ask: >-
      A second study will have {{ other_n }} {{ cases }}. How large must $\lvert r \rvert$ be for its two-sided test to be
      significant at the {{ other_alpha | percent }} level? You may work backward from the critical value of $t$.
    answer: cutoff / sqrt(other_n - 2 + cutoff ** 2)
    tolerance: {absolute: 0.003}
    mistakes:
      - name: critical t for critical r
        answer: cutoff
        feedback: That is the cutoff for $t$. Which value of $r$ gives that $t$?
        credit: 0.25
      - name: n for n − 2
        answer: t_critical(1 - other_alpha, other_n) / sqrt(other_n + t_critical(1 - other_alpha, other_n) ** 2)
        feedback: Use the degrees of freedom, and not the sample size.
        credit: 0.5
      - name: one-sided cutoff
        answer: t_critical(1 - 2 * other_alpha, other_n - 2) / sqrt(other_n - 2 + t_critical(1 - 2 * other_alpha, other_n - 2) ** 2)
        feedback: A two-sided test shares the significance level between two tails.
        credit: 0.5
solution_figures:
  area:
    kind: density
    # A far tail is too thin to see under the whole curve.
    x: '[-4.5, 4.5] if abs(t) < 2.5 else [2, 5.5] if t > 0 else [-5.5, -2]'
    y: (1 + x**2 / (n - 2)) ** ((1 - n) / 2) / sqrt(2 * pi) * (1 - 1 / (4 * (n - 2)))
    shade: '[t, inf] if t > 0 else [-inf, t]'
    x_label: t
    alt: The t curve with {{ n - 2 }} degrees of freedom, shaded in the tail beyond {{ t }}. That tail is half of the p-value.
examples:
  # From R: 2 * pt(-0.6631 * 3 / sqrt(1 - 0.6631^2), 9). Tables of critical r give 0.632 for 8 df.
  - params: {n: 11, r: 0.6631, alpha: 0.05, other_n: 10, other_alpha: 0.05}
    answers: {p: 0.02615, conclusion: reject, critical: 0.632}
