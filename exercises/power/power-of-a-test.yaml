title: Will the experiment detect the effect?
skills: [power]
sections: [openintro 7.4]
stories:
  - {who: A clinic, items: patients, treatment: a new drug, control: the usual drug, verb: lowers, response: blood pressure, units: mmHg, low: 9, high: 15}
  - {who: A school district, items: students, treatment: a tutoring program, control: the usual classes, verb: raises, response: test score, units: points, low: 12, high: 25}
  - {who: A farm lab, items: plots, treatment: a new fertilizer, control: the usual fertilizer, verb: raises, response: yield, units: kilograms, low: 18, high: 45}
params:
  sigma: draw.integer(low, high)
  sizes: draw.sample(range(60, 210, 10), 2)
  alpha: draw.choice([0.05, 0.01, 0.1], weights=[2, 1, 1])
  effect: round(sigma * sqrt(sum(1 / sizes)) * normal_quantile(1 - alpha / 2) + sigma * sqrt(sum(1 / sizes)) * normal_quantile(draw.uniform(0.3, 0.93)), 1)
  target: draw.choice([0.8, 0.9, 0.95])
working:
  se: sigma * sqrt(1 / sizes[0] + 1 / sizes[1])
  critical: z_critical(1 - alpha)
  cutoff: critical * se
  z: (cutoff - effect) / se
require:
  - abs(power - target) > 0.03
prompt: |
  {{ who }} plans an experiment in which {{ sizes[0] }} {{ items }} get {{ treatment }} and {{ sizes[1] }} get
  {{ control }}. From earlier studies, the standard deviation of {{ response }} is {{ sigma }} {{ units }} in each
  group. The two means will be compared by a two-sided test at the {{ alpha | percent }} level. Use the normal
  distribution throughout.
parts:
  power:
    kind: probability
    ask: Suppose that the treatment really {{ verb }} the mean {{ response }} by {{ effect }} {{ units }}. Find the power of the test.
    answer: 1 - normal_cdf(z)
    also: ['1 - normal_cdf(z) + normal_cdf((-cutoff - effect) / se)']
    tolerance: {absolute: 0.005}
    points: 6
    mistakes:
      - {name: chance of a Type II error, answer: normal_cdf(z), credit: 0.5, feedback: That is the chance of missing the effect. Power is the chance of detecting it.}
      - {name: one minus alpha, answer: 1 - alpha, feedback: That is the chance of a right decision when there is no effect. Power depends on the size of the effect.}
      - name: one-tail cutoff
        answer: normal_cdf(effect / se - normal_quantile(1 - alpha))
        feedback: The test is two-sided, so each tail of the null distribution gets only half of {{ alpha }}.
        credit: 0.5
      - name: SE of one mean
        answer: normal_cdf(effect * sqrt(sizes[0]) / sigma - critical)
        feedback: Both sample means vary, and the standard error of their difference must allow for both.
        credit: 0.25
  missed:
    kind: probability
    ask: For that same effect, what is the probability of a Type II error?
    answer: 1 - power
    tolerance: {absolute: 0.005}
    points: 0.5
    mistakes:
      - {name: Type I error, answer: alpha, feedback: 'That is the chance of a Type I error, which can happen only if there is no effect.'}
  detectable:
    ask: How large must the true difference in means be, in {{ units }}, for this experiment to have {{ target | percent }} power?
    answer: (critical + normal_quantile(target)) * se
    points: 4
    mistakes:
      - {name: the cutoff itself, answer: cutoff, credit: 0.25, feedback: 'If the true difference is right at the cutoff, the test rejects only half of the time.'}
      - {name: cutoff left out, answer: normal_quantile(target) * se, feedback: 'The true difference must lie that far beyond the cutoff for rejecting, not beyond 0.'}
      - name: one-tail cutoff
        answer: (normal_quantile(1 - alpha) + normal_quantile(target)) * se
        feedback: The test is two-sided, so each tail of the null distribution gets only half of {{ alpha }}.
        credit: 0.5
solution_figures:
  curves:
    kind: density
    x: [-3.5 * se, effect + 3.5 * se]
    y: [normal_pdf(x, effect, se), normal_pdf(x, 0, se)]
    labels: ['Real effect', 'No effect']
    shade: [cutoff, inf]
    x_label: Difference in sample means
    alt: Normal curves centered at 0 and at {{ effect }}. The second is shaded beyond the cutoff, {{ cutoff }}.
examples:
  # OpenIntro Statistics, section 7.4, finds a power of 0.42 for this trial.
  - params: {sigma: 12, sizes: [100, 100], alpha: 0.05, effect: 3, target: 0.8}
    answers: {power: 0.4238, missed: 0.5762, detectable: 4.754}
