title: An exact p-value
skills: [p-value]
stories:
  - {who: A taster, task: tries to tell tap water from bottled, trials: rounds}
  - {who: A classifier, task: labels photos as cat or dog, trials: photos}
  - {who: A forecaster, task: calls whether a stock will rise or fall, trials: days}
params:
  n: draw.integer(12, 40)
  k: ceil(n / 2 + draw.uniform(0.8, 2.6) * sqrt(n) / 2)
  reps: 10000
prompt: |
  {{ who }} {{ task }}, and is right on {{ k }} of {{ n }} {{ trials }}. The null hypothesis is
  pure guessing: each answer is right with probability 0.5, independently.
parts:
  one_sided:
    kind: probability
    points: 2
    ask: Find the exact p-value against the alternative "better than guessing".
    answer: binomial_p_value(k, n, 0.5, 'upper')
    mistakes:
      - name: ties dropped
        answer: binomial_p_value(k + 1, n, 0.5, 'upper')
        feedback: A p-value counts results as extreme as the one observed, so {{ k }} itself is in.
        credit: 0.5
      - name: wrong tail
        answer: binomial_p_value(k, n, 0.5, 'lower')
        feedback: Which counts would support "better than guessing"?
      - name: observed value only
        answer: binomial_pmf(k, n, 0.5)
        feedback: Results that are more extreme count too.
      - name: two-sided for one-sided
        answer: binomial_p_value(k, n, 0.5, 'both')
        feedback: This alternative points in one direction only.
        credit: 0.5
  two_sided:
    kind: probability
    ask: >-
      Find the exact p-value against the alternative "different from guessing, in either
      direction".
    answer: min(2 * one_sided, 1)
    mistakes:
      - name: one-sided for two-sided
        answer: one_sided
        feedback: A count just as far below {{ n / 2 }} is as extreme.
      - name: halved
        answer: one_sided / 2
        feedback: With two directions, more results count as extreme, not fewer.
  simulated:
    kind: probability
    ask: >-
      Use software to simulate the null {{ reps | thousands }} times. What estimate of the
      **one-sided** p-value do you get?
    answer: simulated_p_value(binomial_p_value(k, n, 0.5, 'upper'), reps)
    mistakes:
      - name: ties dropped
        answer: simulated_p_value(binomial_p_value(k + 1, n, 0.5, 'upper'), reps)
        feedback: Count the repetitions with {{ k }} or more, not only those with more.
        credit: 0.5
examples:
  - params: {n: 20, k: 14}
    answers: {one_sided: 0.05765914917}
  - params: {n: 100, k: 60}
    answers: {two_sided: 0.05688793364}
  - params: {n: 100, k: 70}
    answers: {one_sided: 3.925069823e-05}
