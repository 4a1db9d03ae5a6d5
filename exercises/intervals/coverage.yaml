title: How often do intervals cover?
skills: [ci-coverage, ci-meaning]
sections: [openstax 8.2, ap 4.3, data8 14.6]
stories:
  - {what: the fill of a cereal box in grams, low: 350, high: 520}
  - {what: the range of an electric car in kilometers, low: 280, high: 460}
params:
  mu: draw.step(low, high, 5)
  sigma: draw.integer(8, 24)
  n: draw.choice([9, 16, 25, 36])
  z: draw.step(1, 1.6, 0.05)
  reps: draw.step(20000, 50000, 5000)
  stated: round(200 * normal_cdf(z, lookup='software') - 100)
  few: draw.integer(2, 4)
  wait: draw.integer(4, 20)
  holds: draw.sample([true, true, true, false, false, false], 4)
  raw: draw.normal(0, 1, 20)
  # No interval may end so near the line that it is hard to tell whether it crosses.
  errors: round(where(abs(abs(raw) - z) > 0.2, raw, raw + 0.2 * sign(raw) * sign(abs(raw) - z)), 2)
  missed: '[i + 1 for i in range(20) if abs(errors[i]) > z]'
working:
  level: 2 * normal_cdf(z, lookup='software') - 1
  # The total of the waits, in units of their mean, has a gamma distribution.
  above: >-
    [exp(-x) * sum(x ** range(few) / factorial(range(few)))
    for x in [max(few - z * sqrt(few), 0), few + z * sqrt(few)]]
  skewed_level: above[0] - above[1]
require:
  - 1 < len(missed) < 10
prompt: |
  Suppose that {{ what }} is normal, with mean {{ mu }} and SD {{ sigma }}. From a sample of
  {{ n }}, an analyst forms the interval $\bar x \pm {{ z }} \times {{ sigma }}/\sqrt{ {{ n }} }$.
  The figure shows this interval for 20 independent samples, with a dashed line at the true mean.
figures:
  - kind: intervals
    low: mu + (errors - z) * sigma / sqrt(n)
    high: mu + (errors + z) * sigma / sqrt(n)
    estimates: mu + errors * sigma / sqrt(n)
    mark: mu
    y_label: Sample
    alt: >-
      Twenty intervals, which run{% for x in errors %} from {{ (mu + (x - z) * sigma / sqrt(n)) | fixed(1) }}
      to {{ (mu + (x + z) * sigma / sqrt(n)) | fixed(1) }}{{ '.' if loop.last else ',' }}{% endfor %}
parts:
  shown:
    kind: count
    ask: How many of the 20 intervals cover the true mean?
    answer: 20 - len(missed)
    mistakes:
      - name: misses counted
        answer: len(missed)
        feedback: Those are the ones that do not cross the line.
      - name: sample mean checked
        answer: 20
        feedback: Every interval holds its own sample mean. Which hold the true mean?
  simulated:
    kind: count
    points: 3
    ask: >-
      Now try the same method on skewed data. Waiting times are exponential, with mean {{ wait }}
      and SD {{ wait }} minutes. Use software to simulate {{ reps | thousands }} samples of {{ few }}
      waiting times. For each, form $\bar x \pm {{ z }} \times {{ wait }}/\sqrt{ {{ few }} }$. How many of these
      intervals cover {{ wait }}? Any random seed will do.
    answer: simulated_count(skewed_level, reps)
    mistakes:
      - name: normal curve
        answer: simulated_count(level, reps)
        feedback: That is the count for normal data. The mean of {{ few }} exponential values is not normal.
      - name: misses counted
        answer: simulated_count(1 - skewed_level, reps)
        feedback: That is about how many miss.
      - name: sample mean checked
        answer: reps
        feedback: Every interval holds its own sample mean. Check each against {{ wait }}.
  meaning:
    kind: multi
    points: 2
    ask: >-
      Go back to the normal samples in the figure, where the method has a confidence level of about
      {{ stated }}%. Which of these happen with that probability?
    options:
      future:
        text: The interval from a new sample will cover {{ 'the population mean' if holds[0] else 'its own sample mean' }}.
        feedback: >-
          {{ 'This is what a confidence level means: how often the method succeeds.' if holds[0] else
          'An interval is centered on its own sample mean, so it covers that every time.' }}
      near:
        text: A new {{ 'sample mean' if holds[1] else 'single value' }} will be within the margin of error of {{ mu }}.
        feedback: >-
          {{ 'The sample mean is that close exactly when its interval covers the true mean.' if holds[1]
          else 'Single values vary much more than sample means, so far fewer are that close.' }}
      particular:
        text: The interval from {{ 'sample 21, not yet drawn,' if holds[2] else 'sample 1, already drawn,' }} covers {{ mu }}.
        feedback: >-
          {{ 'Before a sample is drawn its interval is random, so it has this chance to cover.' if holds[2]
          else 'This interval and the true mean are both fixed. It covers or it does not, as the figure shows.' }}
      larger:
        text: >-
          A new sample of {{ 4 * n }} will give an interval that covers {{ mu }}, if the margin of error is
          {{ 'halved' if holds[3] else 'unchanged' }}.
        feedback: >-
          {{ 'Four times the data halves the standard error, so half the margin keeps the level.' if holds[3]
          else 'Four times the data halves the standard error, so the old margin covers more often.' }}
    answer: '[name for name, right in zip([future, near, particular, larger], holds) if right]'
solution_figures:
  skewed:
    kind: density
    x: '[0, wait * (1 + 4 / sqrt(few))]'
    y: (few / wait) ** few * x ** (few - 1) * exp(-few * x / wait) / factorial(few - 1)
    shade: wait + array([-z, z]) * wait / sqrt(few)
    x_label: Sample mean (minutes)
    alt: >-
      A curve with a long right tail. The shaded part around {{ wait }} has the area {{ skewed_level |
      fixed(3) }}.
