title: What the central limit theorem says
skills: [clt-conditions]
stories:
  - {what: sizes of insurance claims, unit: hundreds of dollars}
  - {what: lengths of visits to a website, unit: minutes}
  - {what: lengths of hospital stays, unit: days}
params:
  typical: draw.integer(3, 9)
  n: draw.step(200, 900, 50)
  what_of: draw.choice(['sample', 'means', 'tiny'])
prompt: |
  The {{ what }}, in {{ unit }}, have the skewed distribution shown, with a finite
  variance. Samples are iid.
figures:
  - kind: density
    x: [0, 6 * typical]
    y: exp(-x / typical) / typical
    x_label: '{{ unit | capitalize }}'
    alt: A density that is highest at 0 and has a long tail to the right.
parts:
  shape:
    kind: choice
    ask: >-
      {% if what_of == 'sample' %}You draw one sample of {{ n }}, and make a histogram of its
      values.{% else %}You draw thousands of samples of {{ n if what_of == 'means' else 2 }} each,
      and make a histogram of their means.{% endif %} What shape do you expect?
    options:
      bell:
        text: Close to a bell curve
        feedback: The theorem is about means, and only those of many values.
      skewed:
        text: Clearly skewed to the right
        feedback: 'What is plotted: single values, means of a few, or means of many?'
      left:
        text: Clearly skewed to the left
        feedback: The population's long tail is on the right.
      flat_top:
        text: Close to flat all the way across
        feedback: Neither the population nor its means are spread evenly.
    answer: bell if what_of == 'means' else skewed
  true_ones:
    kind: multi
    points: 2
    ask: Which statements are true?
    show: 4
    options:
      totals:
        text: The total of {{ n }} values is roughly normal.
        feedback: A total is just a mean times $n$.
      centered:
        text: The sample mean's expected value is the population mean, for any $n$.
        feedback: That follows from linearity alone.
      skew_matters:
        text: A more skewed population needs a larger $n$ for a good approximation.
        feedback: No one sample size is enough for every population.
      zero_one:
        text: The theorem also applies to data that are only zeros and ones.
        feedback: A proportion is a mean.
      data_normal:
        text: A larger sample makes the data themselves more nearly normal.
        feedback: A larger sample looks more like the population.
      needs_normal:
        text: The theorem applies only to a population that is normal.
        feedback: Its point is that the population may have any shape.
      exactly:
        text: From $n = 30$ on, the sample mean is exactly normal.
        feedback: It is only ever an approximation for this population.
      maximum_too:
        text: The theorem says that the sample maximum is roughly normal.
        feedback: It is about sums and means.
    answer: '[totals, centered, skew_matters, zero_one]'
