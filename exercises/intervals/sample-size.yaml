title: Planning a sample size
skills: [sample-size]
sections: [openintro 7.1, openstax 8.3, data8 14.6]
stories:
  - {people: drivers, trait: own an electric car, quantity: weekly mileage, unit: miles}
  - {people: students, trait: have a part-time job, quantity: weekly spending, unit: dollars}
params:
  level: draw.choice([0.9, 0.95, 0.98, 0.99])
  margin: draw.step(0.02, 0.06, 0.005)
  sigma: draw.step(30, 90, 5)
  width: draw.step(6, 16, 2)
working:
  z: z_critical(level)
prompt: |
  A survey of {{ people }} will report {{ level | percent }} confidence intervals, by the normal
  approximation.
parts:
  for_share:
    kind: count
    points: 2
    ask: >-
      The margin of error for the proportion who {{ trait }} must be at most {{ margin }}, whatever that
      proportion is. Find the smallest sample size that is large enough.
    answer: proportion_sample_size(margin, level)
    mistakes:
      - name: not squared
        answer: ceil(z * 0.5 / margin)
        feedback: That is $\sqrt n$.
      - name: margin taken as the width
        answer: proportion_sample_size(margin / 2, level)
        feedback: The margin of {{ margin }} is on each side, so the interval is twice that wide.
        credit: 0.5
      - name: rounded down
        answer: proportion_sample_size(margin, level, lookup='software', z95='1.96') - 1
        feedback: With that many, the margin is slightly too large. Round up.
        credit: 0.5
  for_mean:
    kind: count
    points: 2
    ask: >-
      The {{ quantity }} has an SD of {{ sigma }} {{ unit }}. Find the smallest sample size for
      which the interval for the mean {{ quantity }} has a **total width** of at most {{ width }} {{ unit }}.
    answer: mean_sample_size(width / 2, level, sigma)
    mistakes:
      - name: width taken as the margin
        answer: mean_sample_size(width, level, sigma)
        feedback: The margin of error is only half of the total width.
        credit: 0.5
      - name: not squared
        answer: ceil(2 * z * sigma / width)
        feedback: That is $\sqrt n$.
      - name: rounded down
        answer: mean_sample_size(width / 2, level, sigma, lookup='software', z95='1.96') - 1
        feedback: With that many, the interval is slightly too wide. Round up.
        credit: 0.5
solution_figures:
  returns:
    kind: density
    x: '[for_mean / 4, 4 * for_mean]'
    y: 2 * z * sigma / sqrt(x)
    x_label: Sample size
    y_label: Width ({{ unit }})
    alt: >-
      The width falls more and more slowly. It is about {{ width }} for a sample of {{ for_mean }}, and {{
      width / 2 }} for one of {{ 4 * for_mean }}.
examples:
  - params: {level: 0.98, margin: 0.04}
    answers: {for_share: 846}
  - params: {level: 0.95, margin: 0.01, sigma: 0.5, width: 0.01}
    conventions: {z95: 2}
    answers: {for_share: 10000, for_mean: 40000}
