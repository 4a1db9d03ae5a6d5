title: An exact p-value
skills: [p-value]
sections: [data8 11.3]
stories:
  - {who: A taster, task: tries to tell tap water from bottled, trials: rounds}
  - {who: A classifier, task: labels photos as cat or dog, trials: photos}
  - {who: A forecaster, task: calls whether a stock will rise or fall, trials: days}
params:
  n: draw.integer(12, 40)
  k: ceil(n / 2 + draw.uniform(0.8, 2.6) * sqrt(n) / 2)
  reps: 10000
  alpha: draw.choice([0.01, 0.05, 0.05, 0.1])
  streak: draw.integer(5, 8)
working:
  # Inclusion and exclusion gives the chance of a streak of at least r, for r = streak and streak + 1.
  streak_tails: >-
    [sum([(-1) ** (j + 1) * 0.5 ** (j * (r + 1)) * (comb(n - j * r, j) + 2 * comb(n - j * r, j - 1))
    for j in range(1, (n + 1) // (r + 1) + 1)]) for r in [streak, streak + 1]]
  near: range(max(n // 2 - 8, 0), min(n // 2 + 10, n) + 1)  # the counts that the picture shows
require:
  - streak <= k <= streak * (n - k + 1)
  - abs(one_sided / alpha - 1) > 0.05
prompt: |
  {{ who }} {{ task }}, and is right on {{ k }} of {{ n }} {{ trials }}. The null hypothesis is
  pure guessing: each answer is right with probability 0.5, independently.
parts:
  one_sided:
    kind: probability
    points: 3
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
    points: 0.5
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
    points: 3
    ask: >-
      The longest streak of right answers in a row was {{ streak }}. Take the longest streak as a new
      test statistic, with long streaks as evidence against guessing. Use software to simulate the
      {{ n }} guesses {{ reps | thousands }} times, and estimate the p-value. Any random seed will do.
    answer: simulated_p_value(streak_tails[0], reps)
    mistakes:
      - name: binomial p-value
        answer: binomial_p_value(k, n, 0.5, 'upper')
        feedback: That is the p-value for the number right. Record the longest streak in each repetition.
      - name: one starting place
        answer: 0.5 ** streak
        feedback: That is the chance that the first {{ streak }} are right. A streak can start anywhere.
      - name: starting places added
        answer: min(1, (n - streak + 1) * 0.5 ** streak)
        feedback: Streaks that start at different places overlap, so their chances do not add. Simulate.
      - name: ties dropped
        answer: simulated_p_value(streak_tails[1], reps)
        feedback: Count the repetitions with a streak of {{ streak }} or more, not only those with more.
        credit: 0.5
  conclusion:
    kind: choice
    points: 1
    ask: By the one-sided test in (a), what do you conclude at the {{ alpha | percent }} significance level?
    options:
      better:
        text: There is enough evidence of doing better than guessing.
        feedback: That needs a p-value of at most {{ alpha }}.
      unclear:
        text: There is too little evidence of doing better than guessing.
        feedback: That is the conclusion for a p-value above {{ alpha }}.
    answer: better if one_sided <= alpha else unclear
solution_figures:
  null_law:
    kind: bars
    labels: near
    y: >-
      [[binomial_pmf(j, n, 0.5) * (j < k) for j in near], [binomial_pmf(j, n, 0.5) * (j >= k) for j in
      near]]
    groups: "['Less extreme', 'At least as extreme']"
    stacked: true
    x_label: Number right
    y_label: Probability
    alt: Binomial probabilities, highest near {{ n / 2 }}. The bars from {{ k }} up are marked.
examples:
  - params: {n: 20, k: 14}
    answers: {one_sided: 0.05765914917}
  - params: {n: 100, k: 60}
    answers: {two_sided: 0.05688793364}
  - params: {n: 100, k: 70}
    answers: {one_sided: 3.925069823e-05}
