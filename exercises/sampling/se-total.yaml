title: How much in all?
skills: [se-mean, precision-drivers]
sections: [openstax 7.2, mit 22]
stories:
  - {who: A forester, item: tree, place: a forest, quantity: weight of usable wood, units: kilograms, typical: 420}
  - {who: A water company, item: home, place: a city, quantity: daily water use, units: gallons, typical: 210}
  - {who: An auditor, item: unpaid bill, place: a hospital's records, quantity: amount owed, units: dollars, typical: 330}
params:
  n: draw.integer(30, 120)
  size: draw.step(20000, 90000, 500)
  xbar: round(typical * draw.uniform(0.7, 1.3))
  s: round(xbar * draw.uniform(0.15, 0.45))
  k: draw.integer(6, 28)
  r: draw.integer(2, 5)
  subject: draw.choice(['sum', 'mean', 'copy', 'single'])
prompt: |
  {{ who }} takes a simple random sample of {{ n }} of the {{ size | thousands }} {{ item }}s in
  {{ place }}. In the sample, the {{ quantity }} has a mean of {{ xbar }} {{ units }} and a standard
  deviation (SD) of {{ s }} {{ units }}.
parts:
  total:
    ask: Estimate the total for all {{ size | thousands }} {{ item }}s, in {{ units }}.
    answer: size * xbar
    mistakes:
      - name: total of the sample
        answer: n * xbar
        feedback: That is the total for the {{ n }} in the sample alone.
  se:
    ask: Estimate the standard error of your estimate in (a), in {{ units }}.
    answer: size * mean_se(s, n)
    also:
      - size * mean_se(s, n) * sqrt(1 - n / size)
    points: 3
    mistakes:
      - name: SE of the mean
        answer: mean_se(s, n)
        feedback: That is the standard error of the mean. What did you do to the mean in (a)?
        credit: 0.25
      - name: as if all were measured
        answer: s * sqrt(size)
        feedback: That is for a sum of {{ size | thousands }} separate draws. Only {{ n }} were measured.
      - name: SD scaled up
        answer: size * s
        feedback: The estimate multiplies a mean of {{ n }} values, which varies less than one value does.
  batch:
    ask: >-
      Next, {{ k }} {{ item }}s will be picked at random, and their values added up. Estimate the SD
      of that sum, in {{ units }}.
    answer: s * sqrt(k)
    points: 2
    mistakes:
      - name: SDs added
        answer: k * s
        feedback: High and low values partly cancel in a sum. It is the variances that add.
        credit: 0.25
      - name: mean for sum
        answer: s / sqrt(k)
        feedback: That is for their mean. A sum varies more than a single value does.
        credit: 0.25
      - name: SE of the mean scaled up
        answer: k * s / sqrt(n)
        feedback: That is the error in estimating what such a sum is on average. These are new draws.
  growth:
    kind: choice
    ask: |
      You pick {{ r * r }} {{ item }}s at random. If single values have an SD of $\sigma$, what is the SD of
      {% if subject == 'sum' %}
      the sum of your {{ r * r }} values?
      {% elif subject == 'mean' %}
      the mean of your {{ r * r }} values?
      {% elif subject == 'copy' %}
      {{ r * r }} times your first value?
      {% else %}
      the last of your {{ r * r }} values?
      {% endif %}
    options:
      smaller: {text: '$\sigma / {{ r }}$', feedback: 'That is the SD of the mean of {{ r * r }} independent values.'}
      equal: {text: '$\sigma$', feedback: 'That is the SD of a single value.'}
      larger: {text: '${{ r }} \sigma$', feedback: 'That is the SD of the sum of {{ r * r }} independent values.'}
      largest: {text: '${{ r * r }} \sigma$', feedback: 'That is the SD of one value multiplied by {{ r * r }}, where nothing cancels.'}
    answer: >-
      larger if subject == 'sum' else smaller if subject == 'mean'
      else largest if subject == 'copy' else equal
solution_figures:
  sum_spread:
    kind: intervals
    low: '[k * xbar - batch, k * xbar - k * s]'
    high: '[k * xbar + batch, k * xbar + k * s]'
    estimates: '[k * xbar, k * xbar]'
    labels: "['Sum', 'Multiple']"
    x_label: Mean ± 1 SD ({{ units }})
    alt: >-
      Two intervals centered on {{ k * xbar }}. The sum of {{ k }} values has an SD of {{ batch | sig(3)
      }}, and {{ k }} times one value has an SD of {{ k * s }}.
examples:
  - params: {n: 100, size: 50000, xbar: 200, s: 40, k: 9}
    answers: {total: 10000000, se: 200000, batch: 120}
