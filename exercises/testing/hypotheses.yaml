title: Testing a claimed rate
skills: [hypotheses-statistic]
sections: [openintro 5.3, openstax 9.5, ap 3.7]
stories:
  - {source: A seed company says that, things: seeds, outcome: sprout, low: 0.6, high: 0.85}
  - {source: The maker of a video game says that, things: treasure chests, outcome: hold a rare item, low: 0.15, high: 0.4}
  - {source: An airline says that, things: flights, outcome: leave on time, low: 0.6, high: 0.85}
  - {source: A help desk says that, things: calls, outcome: are answered within a minute, low: 0.35, high: 0.7}
params:
  p: draw.step(low, high, 0.05)
  n: draw.step(120, 400, 20)
  doubt: draw.choice(['higher', 'lower', 'different'])
  alpha: draw.choice([0.01, 0.05, 0.1])
  side: "1 if doubt == 'higher' else -1 if doubt == 'lower' else draw.choice([-1, 1])"
  tails: "2 if doubt == 'different' else 1"
  aim: draw.choice([alpha * draw.uniform(0.15, 0.5), alpha * draw.uniform(1.7, 3.5)])
  count: round(n * p + side * normal_quantile(1 - aim / tails) * sqrt(n * p * (1 - p)))
  claim: "{'higher': 'above', 'lower': 'below', 'different': 'different from'}[doubt]"
  # Each statement has two wordings, of which one is true.
  say: draw.integer(0, 1, 4)
working:
  p_hat: count / n
  se: sqrt(p * (1 - p) / n)
  tail: "{'higher': 'upper', 'lower': 'lower', 'different': 'both'}[doubt]"
require:
  # The exact test reaches the same conclusion as the normal approximation.
  - (binomial_p_value(count, n, p, tail) < alpha) == (aim < alpha)
  - abs(p_value / alpha - 1) > 0.25 and (p_value < alpha) == (aim < alpha) and p_value > 0.002
prompt: |
  {{ source }} {{ p | percent }} of its {{ things }} {{ outcome }}. Before collecting any data,
  you suspect that the true rate is
  {{ doubt }}{{ ', though you cannot say in which direction' if doubt == 'different' }}. You choose
  a significance level of {{ alpha }}. Then you take a random sample of {{ n }} {{ things }}, and
  find that {{ count }} of them {{ outcome }}.
parts:
  hypothesis:
    kind: choice
    ask: Let $p$ be the true rate. Which hypotheses should you test?
    options:
      higher:
        text: '$H_0: p = {{ p }}$ against $H_a: p > {{ p }}$'
        feedback: This alternative is for a suspicion that the rate is higher than claimed.
      lower:
        text: '$H_0: p = {{ p }}$ against $H_a: p < {{ p }}$'
        feedback: This alternative is for a suspicion that the rate is lower than claimed.
      different:
        text: '$H_0: p = {{ p }}$ against $H_a: p \ne {{ p }}$'
        feedback: This alternative is for a suspicion that had no direction before the data came in.
    answer: doubt
  expected:
    kind: table
    points: 2
    ask: >-
      Find the two counts that the null hypothesis expects in your sample. The normal curve can be
      used if both are at least 10.
    rows: ['{{ things | capitalize }} that {{ outcome }}', 'Other {{ things }}']
    tolerance: {absolute: 0.1}
    answer: '[n * p, n * (1 - p)]'
    mistakes:
      - name: observed counts
        answer: '[count, n - count]'
        feedback: Those are the observed counts. The expected ones come from the claimed rate.
  z:
    points: 5
    ask: >-
      Find the test statistic $z$ for the sample's rate minus the claimed rate. Use the standard
      error that holds if the null hypothesis is true, and no continuity correction.
    tolerance: {decimals: 2}
    answer: (p_hat - p) / se
    mistakes:
      - name: SE from the sample's rate
        answer: (p_hat - p) / sqrt(p_hat * (1 - p_hat) / n)
        when: abs(sqrt(p_hat * (1 - p_hat) / n) / se - 1) * abs(p_hat - p) / se > 0.025
        feedback: A test assumes the null hypothesis, so its standard error uses {{ p }}, not the sample's rate.
        credit: 0.5
      - name: sign reversed
        answer: (p - p_hat) / se
        feedback: Subtract the claimed rate from the sample's rate, in that order.
        credit: 0.75
      - name: SD of one response
        answer: (p_hat - p) / sqrt(p * (1 - p))
        feedback: The standard error of a rate also depends on the sample size.
  p_value:
    kind: p_value
    points: 1
    ask: Use the normal curve to find the p-value.
    answer: >-
      {'higher': 1 - normal_cdf(z), 'lower': normal_cdf(z), 'different': 2 * normal_cdf(-abs(z))}
      [hypothesis]
    mistakes:
      - name: one tail for two
        answer: normal_cdf(-abs(z))
        when: doubt == 'different'
        feedback: You suspected a difference in either direction, so both tails count.
        credit: 0.5
      - name: two tails for one
        answer: 2 * normal_cdf(-abs(z))
        when: doubt != 'different'
        feedback: You suspected one direction, so only that tail counts.
        credit: 0.5
      - name: wrong side
        answer: normal_cdf(abs(z))
        feedback: The p-value is the area beyond $z$, away from the center of the curve.
  conclusion:
    kind: choice
    points: 1
    ask: What do you conclude?
    options:
      reject:
        text: Reject $H_0$. There is good evidence that the true rate is {{ claim }} {{ p | percent }}.
        feedback: That is the conclusion when the p-value is below the significance level.
      keep:
        text: Do not reject $H_0$. There is too little evidence that the true rate is {{ claim }} {{ p | percent }}.
        feedback: That is the conclusion when the p-value is above the significance level.
    answer: reject if p_value < alpha else keep
  logic:
    kind: multi
    ask: Which statements about a test of this kind are true?
    options:
      subject:
        text: The hypotheses are statements about the rate in the {{ 'population' if say[0] else 'sample' }}.
        feedback: Hypotheses are about the population. The rate in the sample is already known.
      not_rejected:
        text: If $H_0$ is not rejected, the test {{ 'leaves open whether' if say[1] else 'gives good evidence that' }} the claimed rate is exact.
        feedback: Failing to reject a claim does not show that it is true. Nearby rates fit the data too.
      burden:
        text: We reject $H_0$ when there is {{ 'strong evidence against' if say[2] else 'too little evidence for' }} it.
        feedback: The null hypothesis needs no evidence in its favor. We reject it only on evidence against it.
      direction:
        text: The direction of $H_a$ should come from {{ 'what you suspected at the start' if say[3] else 'the result found in the sample' }}.
        feedback: Choosing the direction after seeing the data would double the chance of rejecting a true claim.
    answer:
      subject: say[0] == 1
      not_rejected: say[1] == 1
      burden: say[2] == 1
      direction: say[3] == 1
solution_figures:
  tail_area:
    kind: density
    x: '[-4, 4]'
    y: exp(-x ** 2 / 2) / sqrt(2 * pi)
    shade: '[z, inf] if z > 0 else [-inf, z]'
    x_label: z, if the claim is true
    alt: >-
      The standard normal curve, shaded to the {{ 'right' if z > 0 else 'left' }} of {{ z | fixed(2) }}.
examples:
  - params: {p: 0.5, n: 100, count: 60, doubt: different, alpha: 0.1}
    answers: {z: 2, p_value: 0.0455, conclusion: reject}
