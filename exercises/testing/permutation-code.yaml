title: Write a permutation test
skills: [permutation-test]
sections: [data8 12.1]
conventions: {median: middle, lookup: software}
stories:
  - {setting: A shop compares the spending of customers who saw two versions of its home page}
  - {setting: A help desk compares the waiting times of callers under two phone systems}
  - {setting: A hospital compares the lengths of stay after two kinds of surgery}
params:
  tail: draw.choice(['upper', 'lower', 'both'])
  lead: draw.uniform(1.2, 1.8) ** (-1 if tail == 'lower' else 1)
  first: round(draw.lognormal(40 * lead, 0.6, 5))
  second: round(draw.lognormal(40, 0.6, 7))
  # One pair of groups has odd sizes and the other even, where a median is the mean of two values.
  third: round(draw.lognormal(60 * lead, 0.6, 6))
  fourth: round(draw.lognormal(60, 0.6, 4))
  example: round(draw.lognormal(50, 0.6, [2, 5]))
prompt: |
  {{ setting }}. Such data are skewed, so it compares **medians**. The data come as two lists of
  whole numbers, whose lengths may differ. For example, `a` may hold {{ example[0] }}, and `b` may hold {{ example[1] }}.
parts:
  gap:
    kind: code
    ask: Write a function that returns the median of `a` minus the median of `b`.
    signature: difference(a, b)
    inputs: [{a: first, b: second}, {a: third, b: fourth}]
    answer: median(a) - median(b)
    mistakes:
      - name: groups reversed
        answer: median(b) - median(a)
        feedback: Subtract the median of `b` from the median of `a`.
        credit: 0.5
      - name: means for medians
        answer: mean(a) - mean(b)
        feedback: That is the difference of the means.
      - name: lower middle value
        answer: median(a, median='lower') - median(b, median='lower')
        feedback: That works for an odd number of values. An even number has two values in the middle.
        credit: 0.5
      - name: upper middle value
        answer: sorted(a)[len(a) // 2] - sorted(b)[len(b) // 2]
        feedback: That works for an odd number of values. An even number has two values in the middle.
        credit: 0.5
  test:
    kind: code
    points: 3
    ask: >-
      Write a function that shuffles the group labels `reps` times, and returns the p-value
      against the alternative that the population median of `a` is
      {{ {'upper': 'larger than', 'lower': 'smaller than', 'both': 'different from'}[tail] }} that
      of `b`. Use the {{ 'absolute ' if tail == 'both' }}difference of the medians as the statistic.
      A shuffle that ties with the observed statistic counts as extreme.
    signature: p_value(a, b, reps)
    inputs: [{a: first, b: second, reps: 3000}, {a: third, b: fourth, reps: 3000}]
    answer: median_permutation_p_value(a, b, reps, tail)
    mistakes:
      - name: t test
        answer: two_sample_t(mean(a), sd(a), len(a), mean(b), sd(b), len(b), tail).p_value
        feedback: That is a t test, which compares means by a formula. Shuffle the labels instead.
      - name: means for medians
        answer: permutation_test(a, b, reps, tail).p_value
        feedback: Take the difference of the medians in each shuffle, not of the means.
        credit: 0.5
      - name: ties dropped
        answer: median_permutation_p_value(a, b, reps, tail, false)
        feedback: Many shuffles give exactly the observed statistic. Count those too.
        credit: 0.5
      - name: wrong tail
        answer: median_permutation_p_value(a, b, reps, 'lower' if tail == 'upper' else 'upper')
        feedback: Check which shuffles count as extreme under this alternative.
        credit: 0.5
      - name: labels moved with their values
        answer: 1
        feedback: >-
          Every shuffle gave the observed difference. Shuffle the pooled values, and then split
          them.
