title: Write a permutation test
skills: [permutation-test]
stories:
  - {setting: A shop compares the spending of customers who saw two versions of its home page}
  - {setting: A school compares the scores of pupils who were taught in two ways}
params:
  tail: draw.choice(['upper', 'lower', 'both'])
  lead: draw.uniform(1.5, 4) * (-1 if tail == 'lower' else 1)
  first: round(draw.normal(40 + lead, 6, 9))
  second: round(draw.normal(40, 6, 12))
  third: round(draw.normal(60 + lead, 7, 11))
  fourth: round(draw.normal(60, 7, 8))
  example: round(draw.normal(50, 8, [2, 4]))
prompt: |
  {{ setting }}. The data come as two arrays, such as `a = [{{ example[0] }}]` and `b =
  [{{ example[1] }}]`. They need not be equally long.
parts:
  gap:
    kind: code
    ask: Write a function that returns the mean of `a` minus the mean of `b`.
    signature: difference(a, b)
    inputs: [{a: first, b: second}, {a: third, b: fourth}]
    answer: mean(a) - mean(b)
    mistakes:
      - name: groups reversed
        answer: mean(b) - mean(a)
        feedback: Subtract the mean of `b` from the mean of `a`.
        credit: 0.5
      - name: totals for means
        answer: sum(a) - sum(b)
        feedback: The groups may differ in size, so compare means.
  test:
    kind: code
    points: 3
    ask: >-
      Write a function that shuffles the group labels `reps` times, and returns the p-value
      against the alternative that the population mean of `a` is
      {{ {'upper': 'larger than', 'lower': 'smaller than', 'both': 'different from'}[tail] }} that
      of `b`. Use the {{ 'absolute ' if tail == 'both' }}difference of the means as the statistic.
      Ties count as extreme.
    signature: p_value(a, b, reps)
    inputs: [{a: first, b: second, reps: 3000}, {a: third, b: fourth, reps: 3000}]
    answer: permutation_test(a, b, reps, tail).p_value
    mistakes:
      - name: wrong tail
        answer: permutation_test(a, b, reps, 'lower' if tail == 'upper' else 'upper').p_value
        feedback: Check which shuffles count as extreme under this alternative.
        credit: 0.5
      - name: labels moved with their values
        answer: 1
        feedback: >-
          Every shuffle gave the observed difference. Shuffle the pooled values, and then split
          them.
