title: Bootstrapping a median with a die
skills: [bootstrap-resample, bootstrap-se]
sections: [data8 14.2]
stories:
  - {quantity: price, items: used textbooks, item: Book, units: dollars, low: 12, high: 95}
  - {quantity: delivery time, items: pizza orders, item: Order, units: minutes, low: 15, high: 70}
  - {quantity: weight, items: pumpkins from a field, item: Pumpkin, units: pounds, low: 7, high: 48}
params:
  data: draw.sample(range(low, high + 1), 6)
  rolls: draw.integer(1, 6, [4, 6])
working:
  resamples: '[sorted(data[row - 1]) for row in rolls]'
require:
  - len(unique([median(row) for row in resamples])) >= 3
prompt: |
  A student wants to know the median {{ quantity }} of {{ items }}, and has a random sample of six.

  {{ table([item, quantity.capitalize() ~ ' (' ~ units ~ ')'], zip(range(1, 7), data)) }}

  To draw a bootstrap resample, the student rolls a die six times. Each roll picks the {{ item.lower() }} with
  that number. Here are the rolls for four resamples. (A real study would draw thousands.)

  {% for row in rolls %}
  - Resample {{ loop.index }}: {{ row }}
  {% endfor %}
parts:
  medians:
    kind: table
    rows: [Resample 1, Resample 2, Resample 3, Resample 4]
    points: 4
    ask: Find the median {{ quantity }} in each resample, in {{ units }}.
    tolerance: {absolute: 0.1}
    answer: '[median(row) for row in resamples]'
    mistakes:
      - name: median of the rolls
        answer: '[median(row) for row in rolls]'
        feedback: That is the median of the rolls. First replace each roll by its {{ quantity }}.
  se:
    ask: Use your four medians to estimate the standard error of the sample median, in {{ units }}.
    answer: sd(medians, sd_divisor='n-1')
    also: ["sd(medians, sd_divisor='n')"]
    mistakes:
      - name: divided by the root of the number of resamples
        answer: sd(medians) / 2
        feedback: The SD of the resampled medians is already the standard error. Do not divide by $\sqrt 4$.
        credit: 0.25
      - name: formula for a mean
        answer: sd(data) / sqrt(6)
        feedback: The formula $s/\sqrt n$ is for a mean. How much do your four medians vary?
      - name: variance
        answer: variance(medians)
        feedback: That is the variance of the medians. Take its square root.
        credit: 0.5
solution_figures:
  compared:
    kind: dots
    values: '[data, medians]'
    labels: "['Sample', 'Medians']"
    mark: median(data)
    x_label: '{{ quantity | capitalize }} ({{ units }})'
    alt: Dot plots of the six values and of the four resampled medians, {{ medians }}.
