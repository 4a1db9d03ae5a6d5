title: What a p-value means
skills: [p-value-meaning]
stories:
  - {study: A trial compares a new sleep aid with a placebo, null: the aid has no effect}
  - {study: A website tests a new checkout page against the old one, null: the pages sell equally well}
  - {study: A farm tests a new feed against its usual one, null: the feeds give the same growth}
params:
  alpha: draw.choice([0.01, 0.05, 0.1])
  p: round(alpha * draw.choice([draw.uniform(0.2, 0.85), draw.uniform(1.2, 4)]), 3)
  tests: draw.step(100, 900, 20)
prompt: |
  {{ study }}. The null hypothesis is that {{ null }}. The cutoff was set at {{ alpha }}
  beforehand, and the p-value comes out as {{ p }}.
parts:
  decision:
    kind: choice
    ask: What is the conclusion?
    options:
      reject:
        text: Reject the null hypothesis.
        feedback: Compare the p-value with the cutoff. Small values speak against the null.
      keep:
        text: Do not reject the null hypothesis.
        feedback: Compare the p-value with the cutoff. Small values speak against the null.
      proved:
        text: The null hypothesis is proved.
        feedback: A test can fail to find an effect that is there.
    answer: reject if p < alpha else keep
  readings:
    kind: multi
    points: 2
    ask: Which statements are true?
    show: 4
    options:
      definition:
        text: If the null is true, a result at least this extreme has probability {{ p }}.
        feedback: That is the definition.
      either_error:
        text: The conclusion of this test could be wrong.
        feedback: No test rules out error.
      not_size:
        text: The p-value alone does not tell how large the effect is.
        feedback: It depends on the sample size as well.
      other_cutoff:
        text: With a cutoff of {{ 0.05 if p < 0.05 and alpha != 0.05 else 0.1 if p < 0.1 and alpha != 0.1 else 0.2 if p < 0.2 else 0.5 }}, the null would be rejected.
        feedback: The p-value is below that cutoff.
      of_null:
        text: The probability that the null is true is {{ p }}.
        feedback: The p-value assumes the null. It cannot also give the null's probability.
      of_alternative:
        text: The probability that the alternative is true is {{ 1 - p }}.
        feedback: That would need a prior, and Bayes' rule.
      replicates:
        text: A repeat of the study would agree with it with probability {{ 1 - p }}.
        feedback: That depends on the true effect, which is unknown.
      exactly_this:
        text: If the null is true, exactly this result has probability {{ p }}.
        feedback: The p-value includes every result that is more extreme.
    answer: '[definition, either_error, not_size, other_cutoff]'
  false_alarms:
    ask: >-
      Suppose that {{ tests }} studies each test a true null hypothesis at this cutoff. About how
      many would you expect to reject it?
    answer: tests * alpha
    mistakes:
      - name: p-value for cutoff
        answer: tests * p
        feedback: The rate of false alarms is set by the cutoff, not by one study's p-value.
      - name: none
        answer: 0
        feedback: A true null still gives a small p-value now and then.
