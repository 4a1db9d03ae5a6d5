title: Can this test be trusted?
skills: [test-conditions]
sections: [openintro 6.1, openstax 9.3, ap 3.5]
stories:
  - {people: members, group: gym chains, one: gym chain, act: use the pool}
  - {people: students, group: colleges, one: college, act: own a car}
  - {people: employees, group: companies, one: company, act: bring lunch from home}
pools:
  poor_samples:
    - who chose to answer an online poll
    - who happened to be near the entrance one morning
    - who replied to a notice asking for volunteers
    - who were the first to return a mailed form
params:
  cases: draw.choice(['safe', 'safe_small', 'biased', 'few_yes', 'few_no', 'crowded'], 4, weights=[1, 1, 2, 2, 2, 2])
  sizes: >-
    [draw.integer(24, 29) if case == 'safe_small' else draw.integer(400, 900) if case == 'biased'
    else draw.integer(35, 80) if case in ['few_yes', 'few_no'] else draw.integer(70, 300) for case in cases]
  shares: >-
    [draw.step(0.45, 0.55, 0.05) if case == 'safe_small' else draw.step(0.02, 0.06, 0.01) if case == 'few_yes'
    else draw.step(0.94, 0.98, 0.01) if case == 'few_no'
    else draw.choice([each / 100 for each in range(4, 97) if size * min(each, 100 - each) >= 1300])
    for case, size in zip(cases, sizes)]
  totals: >-
    [100 * ceil(size * (draw.uniform(1.6, 3.5) if case == 'crowded' else draw.uniform(15, 40)) / 100)
    for case, size in zip(cases, sizes)]
  poor: draw.shuffle(poor_samples)
  n: draw.integer(60, 240)
  rare: draw.choice([each / 2 for each in range(6, 50) if 2000 % each])
  p0: round(draw.choice([rare, 100 - rare]) / 100, 3)
  k: round(n * p0) + draw.choice([-4, -3, -2, 2, 3, 4])
working:
  least: min(p0, 1 - p0)
require:
  - 2 <= k <= n - 2
  # The four studies call for at least three different verdicts.
  - >-
    len(unique([{'safe': 0, 'safe_small': 0, 'biased': 1, 'few_yes': 2, 'few_no': 3, 'crowded': 4}[case] for case in cases])) >= 3
prompt: |
  Four {{ group }} each plan a $z$ test about the share $p$ of their {{ people }} who {{ act }}.

  {% for case in cases %}
  {% set i = loop.index0 %}
  **Study {{ loop.index }}** tests $H_0: p = {{ shares[i] }}$. Of {{ totals[i] | thousands }} {{ people }}, it uses
  {{ sizes[i] }} {{ poor[i] if case == 'biased' else 'picked by lottery from the full list' }}.

  {% endfor %}
  Where a condition needs a cutoff, use 10 for a count and 10% for a part of the population.
parts:
  verdict:
    kind: match
    points: 4
    ask: For each study, what stands in the way of the usual $z$ test, if anything?
    rows: [Study 1, Study 2, Study 3, Study 4]
    options:
      safe:
        text: The conditions for the test are met.
        feedback: >-
          Check how the sample was chosen, how much of the population it takes, and both expected
          counts. A large sample does not excuse a biased one.
      biased:
        text: The sample was not chosen at random.
        feedback: A sample is random when chance decides who is in it. Who or what decided here?
      few_yes:
        text: Too few are expected to answer yes.
        feedback: Work out $np_0$, and compare it with the cutoff.
      few_no:
        text: Too few are expected to answer no.
        feedback: Work out $n(1 - p_0)$, and compare it with the cutoff.
      crowded:
        text: The sample is too large a part of the population.
        feedback: Divide the sample size by the population size, and compare that with the cutoff.
      thirty:
        text: The sample has fewer than 30 people in it.
        feedback: The guideline of 30 is for means. For a share, the expected counts decide.
    answer: "['safe' if case == 'safe_small' else case for case in cases]"
  expected:
    kind: table
    points: 3
    ask: >-
      A fifth {{ one }}, a very large one, tests $H_0: p = {{ p0 }}$. In its random sample of {{ n }} {{
      people }}, {{ k }} say that they {{ act }}. Find the two counts that the conditions for
      this test compare with 10. Do not round them.
    rows: [Yes answers, No answers]
    answer: '[n * p0, n * (1 - p0)]'
    tolerance: {absolute: 0.06}
    mistakes:
      - name: observed counts
        answer: >-
          [k, n - k]
        feedback: >-
          Observed counts are checked for a confidence interval. A test assumes that $H_0$ is true.
        credit: 0.25
  smallest:
    kind: count
    points: 2
    ask: >-
      What is the smallest sample size for which both of the fifth {{ one }}'s counts would be at least
      10?
    answer: ceil(10 / least)
    mistakes:
      - name: the guideline for means
        answer: 30
        feedback: The guideline of 30 is for means. For a share, the size needed depends on $p_0$.
      - name: the larger count
        answer: ceil(10 / (1 - least))
        feedback: That size is enough for the more common answer. What about the other one?
        credit: 0.25
      - name: rounded down
        answer: floor(10 / least)
        feedback: With that size one count is still just under 10. Which way must you round?
        credit: 0.5
examples:
  # By hand: 83 × 0.12 = 9.96, and 84 × 0.12 = 10.08.
  - params: {n: 150, p0: 0.88, k: 128}
    answers: {expected: [132, 18], smallest: 84}
