title: What a p-value means
skills: [p-value-meaning]
sections: [openintro 5.3, openstax 9.4, ap 3.8, data8 11.4]
stories:
  - {study: A trial compares a new sleep aid with a placebo, null: the aid has no effect}
  - {study: A website tests a new checkout page against the old one, null: the pages sell equally well}
  - {study: A farm tests a new feed against its usual one, null: the feeds give the same growth}
params:
  alpha: draw.choice([0.01, 0.05, 0.1])
  p: round(alpha * draw.choice([draw.uniform(0.2, 0.85), draw.uniform(1.2, 3)]), 3)
  # The expected count is a whole number, so a student who rounds it is still right.
  tests: draw.step(100, 2000, 100 if alpha == 0.01 else 20)
  other: draw.choice([x for x in [0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15] if x != alpha and x != p])
  # Each statement has two wordings, of which one is true.
  say: draw.integer(0, 1, 7)
prompt: |
  {{ study }}. The null hypothesis is that {{ null }}. The significance level
  (the cutoff) was set at {{ alpha }} in advance. The p-value is {{ p }}.
parts:
  decision:
    kind: choice
    points: 1
    ask: What is the conclusion?
    options:
      reject:
        text: Reject the null hypothesis.
        feedback: That is the conclusion when the p-value is below the cutoff.
      keep:
        text: Do not reject the null hypothesis.
        feedback: That is the conclusion when the p-value is above the cutoff.
    answer: reject if p < alpha else keep
  readings:
    kind: multi
    points: 2
    ask: Which statements are true?
    show: 4
    options:
      direction:
        text: >-
          {% if say[0] %}Given that the null is true, the probability of a result at least this extreme is {{ p }}.
          {% else %}Given a result at least this extreme, the probability that the null is true is {{ p }}.{% endif %}
        feedback: A p-value assumes the null and gives a probability for the data. It gives no probability for the null itself.
      extreme:
        text: If {{ null }}, about {{ p | percent }} of such studies would give {{ 'this result or a more extreme one' if say[1] else 'this result or a less extreme one' }}.
        feedback: A p-value counts the observed result and all those that are further from what the null predicts.
      error:
        text: If this test's conclusion is wrong, the error is {{ 'a false alarm (Type I)' if say[2] else 'a missed effect (Type II)' }}.
        feedback: "{{ 'The test rejects the null, so it is wrong only if the null is true. That is a false alarm.' if p < alpha else 'The test does not reject the null, so it is wrong only if the null is false. That is a missed effect.' }}"
      size:
        text: In another study of this question, whatever its sample size, a p-value of {{ p / 2 }} would mean {{ 'stronger evidence against the null' if say[3] else 'a larger effect than in this study' }}.
        feedback: A smaller p-value is stronger evidence. It can come from a larger sample, even with a smaller effect.
      other_cutoff:
        text: With a cutoff of {{ other }}, the null {{ 'would' if say[4] else 'would not' }} be rejected.
        feedback: The p-value {{ p }} is {{ 'below' if p < other else 'above' }} {{ other }}, and we reject when it is below the cutoff.
      complement:
        text: The number {{ 1 - p }} is the probability {{ 'of a less extreme result, if the null is true' if say[5] else 'that the alternative is true, given this result' }}.
        feedback: Like the p-value, one minus the p-value assumes the null. It covers the results that the p-value leaves out.
      proof:
        text: This result {{ 'leaves some doubt about' if say[6] else 'settles' }} whether the null is true.
        feedback: A true null sometimes gives a small p-value, and a false one sometimes gives a large p-value.
    answer:
      direction: say[0] == 1
      extreme: say[1] == 1
      error: (say[2] == 1) == (p < alpha)
      size: say[3] == 1
      other_cutoff: (say[4] == 1) == (p < other)
      complement: say[5] == 1
      proof: say[6] == 1
  false_alarms:
    points: 2
    ask: >-
      Suppose that {{ tests | thousands }} studies each test a true null hypothesis at the cutoff {{ alpha }}. About how
      many would you expect to reject it?
    answer: tests * alpha
    mistakes:
      - name: p-value for cutoff
        answer: tests * p
        feedback: The rate of false alarms is set by the cutoff, not by one study's p-value.
      - name: none
        answer: 0
        feedback: A true null still gives a small p-value now and then.
solution_figures:
  tail:
    kind: density
    x: '[-4, 4] if p >= 0.02 else normal_quantile(1 - p) + array([-0.75, 1.25])'
    y: exp(-x ** 2 / 2) / sqrt(2 * pi)
    shade: '[normal_quantile(1 - p), inf]'
    x_label: Test statistic, if the null is true
    alt: A bell curve{{ "'s right end, enlarged" if p < 0.02 }}. The tail beyond the observed result is shaded, and has the area {{ p }}.
