title: What the central limit theorem says
skills: [clt-conditions]
sections: [openintro 7.1, openstax 7.1, ap 2.12, data8 14.4, data8 14.5, mit 22]
stories:
  - {what: amounts spent at a snack bar, unit: dollars, skew: right}
  - {what: lengths of visits to a website, unit: minutes, skew: right}
  - {what: scores on an easy exam, unit: points, skew: left}
  - {what: ratings of a popular hotel, unit: points, skew: left}
params:
  typical: draw.integer(5, 12)
  n: draw.step(200, 900, 50)
  what_of: draw.choice(['sample', 'tiny', 'means', 'totals'], weights=[3, 2, 1.5, 1.5])
  # Each statement has two wordings, of which one is true.
  say: draw.integer(0, 1, 6)
prompt: |
  In a large population, the {{ what }} have the distribution shown. Its SD is {{ typical }} {{ unit }}.
  The values in a sample are drawn at random, independently of each other.
figures:
  - kind: density
    x: "[0, 6 * typical] if skew == 'right' else [100 - 6 * typical, 100]"
    y: exp(-(x if skew == 'right' else 100 - x) / typical) / typical
    x_label: '{{ unit | capitalize }}'
    alt: A density that is highest at one end and has a long tail to the {{ skew }}.
parts:
  shape:
    kind: choice
    ask: >-
      {% if what_of == 'sample' %}You draw one sample of {{ n }}, and make a histogram of its
      values.{% else %}You draw thousands of samples of {{ 2 if what_of == 'tiny' else n }} values each,
      and make a histogram of their {{ 'totals' if what_of == 'totals' else 'means' }}.{% endif %} What shape do you expect?
    options:
      bell:
        text: Close to a bell-shaped curve
        feedback: That is the shape for means or totals of many values.
      right:
        text: Clearly skewed to the right
        feedback: That needs a population with a long right tail, and single values or means of very few.
      left:
        text: Clearly skewed to the left
        feedback: That needs a population with a long left tail, and single values or means of very few.
    answer: bell if what_of in ['means', 'totals'] else skew
  width:
    points: 3
    ask: Find the SD that theory predicts for the numbers in that histogram.
    answer: "typical * {'sample': 1, 'tiny': 1 / sqrt(2), 'means': 1 / sqrt(n), 'totals': sqrt(n)}[what_of]"
    mistakes:
      - name: SD of a mean
        answer: typical / sqrt(n)
        when: what_of in ['sample', 'totals']
        feedback: That is the SD of a mean of {{ n }} values. This histogram does not show means.
      - name: SD of one value
        answer: typical
        when: what_of != 'sample'
        feedback: That is the SD of single values. This histogram does not show single values.
  true_ones:
    kind: multi
    points: 2
    ask: Which statements are true?
    show: 4
    options:
      covered:
        text: The central limit theorem says that the {{ 'sum' if say[0] else 'maximum' }} of a large sample is roughly normal.
        feedback: The theorem is about sums and means. It says nothing about the largest value.
      centered:
        text: For samples of 5 values, the expected value of the sample mean is the population's {{ 'mean' if say[1] else 'median' }}.
        feedback: The sample mean is centered on the population mean for any $n$. Here the skew moves the median away from it.
      skew_matters:
        text: A {{ 'more' if say[2] else 'less' }} skewed population tends to need a larger sample before the sample mean is roughly normal.
        feedback: The stronger the skew, the more values it takes to average it out.
      zero_one:
        text: The central limit theorem {{ 'can' if say[3] else 'cannot' }} be used for the mean of data that are only zeros and ones.
        feedback: The population need not be normal. A mean of zeros and ones is a proportion, and the theorem covers it.
      data_shape:
        text: As one sample grows, the histogram of its values gets closer to {{ "the population's curve" if say[4] else 'a normal curve' }}.
        feedback: A large sample looks like its population. It is the distribution of the mean that becomes normal.
      spread:
        text: With four times as many values, the SD of the sample mean is {{ 'one half' if say[5] else 'one fourth' }} as large.
        feedback: The SD of the mean is $\sigma/\sqrt n$, and $\sqrt 4 = 2$.
    answer:
      covered: say[0] == 1
      centered: say[1] == 1
      skew_matters: say[2] == 1
      zero_one: say[3] == 1
      data_shape: say[4] == 1
      spread: say[5] == 1
solution_figures:
  means:
    kind: density
    x: '[-3.5, 3.5]'
    y: >-
      [sqrt(k) / factorial(k - 1) * maximum(t, 0) ** (k - 1) * exp(-t) for k in [2, 50] for t in [k +
      sqrt(k) * (x if skew == 'right' else -x)]]
    labels: "['Mean of 2', 'Mean of 50']"
    x_label: Standard units
    alt: >-
      The curve for a mean of 2 values has a long tail to the {{ skew }}. The curve for a mean of 50 is
      nearly a symmetric bell.
