title: How often do intervals cover?
skills: [ci-coverage, ci-meaning]
stories:
  - {what: the fill of a cereal box in grams, low: 350, high: 520}
  - {what: the range of an electric car in kilometers, low: 280, high: 460}
params:
  mu: draw.step(low, high, 5)
  sigma: draw.integer(8, 24)
  n: draw.choice([9, 16, 25, 36])
  z: draw.step(1, 1.6, 0.05)
  reps: draw.choice([2000, 5000, 10000])
  raw: draw.normal(0, 1, 20)
  # No interval may end so near the line that it is hard to tell whether it crosses.
  errors: round(where(abs(abs(raw) - z) > 0.2, raw, raw + 0.2 * sign(raw) * sign(abs(raw) - z)), 2)
  missed: '[i + 1 for i in range(20) if abs(errors[i]) > z]'
working:
  level: 2 * normal_cdf(z, lookup='software') - 1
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
    points: 2
    ask: >-
      Use software to simulate {{ reps | thousands }} such samples. How many of their intervals
      cover the true mean?
    answer: simulated_count(level, reps)
    mistakes:
      - name: misses counted
        answer: simulated_count(1 - level, reps)
        feedback: That is about how many miss.
      - name: sample mean checked
        answer: reps
        feedback: Every interval holds its own sample mean. Check each against {{ mu }}.
