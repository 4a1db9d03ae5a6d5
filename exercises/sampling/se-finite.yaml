title: A survey of a small population
skills: [se-mean, precision-drivers, sample-size]
sections: [data8 14.5]
stories:
  - {place: A company, items: employees, quantity: travel time to work, units: minutes, scatter: 14}
  - {place: A dairy farm, items: cows, quantity: weight, units: kilograms, scatter: 55}
  - {place: A county, items: farms, quantity: area, units: acres, scatter: 90}
params:
  size: draw.step(240, 900, 10)
  n: round(size * draw.uniform(0.2, 0.6))
  sigma: round(scatter * draw.uniform(0.6, 1.5), 1)
  target: round(sigma / sqrt(n) * sqrt(1 - n / size) * draw.uniform(0.5, 0.8), 2)
  m: draw.step(200, 600, 50)
  times: draw.choice([4, 9, 16])
  plan: draw.choice(['same_n', 'same_share', 'fewer', 'census'])
working:
  correction: sqrt((size - n) / (size - 1))
  plain: (sigma / target) ** 2
  exact: plain * size / (plain + size - 1)
prompt: |
  {{ place }} has {{ size }} {{ items }}. A survey will estimate their mean {{ quantity }} from a
  random sample of {{ n }}. Take the standard deviation (SD) of the population to be {{ sigma }}
  {{ units }}.
parts:
  replaced:
    skills: [se-mean]
    ask: Find the standard error of the sample mean if the draws are made with replacement, in {{ units }}.
    answer: mean_se(sigma, n)
    mistakes:
      - name: population size for sample size
        answer: mean_se(sigma, size)
        feedback: The mean is taken over the sample, so it is the sample's size that counts.
  se:
    skills: [se-mean]
    ask: In fact, the draws are made without replacement. Find the standard error now, in {{ units }}.
    answer: replaced * correction
    also:
      - replaced * sqrt(1 - n / size)
    points: 2
    mistakes:
      - name: no correction
        answer: replaced
        feedback: This sample covers a large share of the population, which leaves less room for error.
      - name: correction without its root
        answer: replaced * correction ** 2
        feedback: The factor $(N - n)/(N - 1)$ multiplies the variance. What multiplies the standard error?
        credit: 0.5
  needed:
    skills: [sample-size]
    kind: count
    ask: >-
      What is the smallest sample, drawn without replacement, whose mean has a standard error of at
      most {{ target }} {{ units }}?
    answer: ceil(exact)
    also:
      - ceil(plain * size / (plain + size))
      - ceil(ceil(plain) * size / (ceil(plain) + size - 1))
      - ceil(ceil(plain) * size / (ceil(plain) + size))
    points: 3
    mistakes:
      - name: no correction
        answer: ceil(plain)
        feedback: That many would be needed with replacement. Without it, fewer are enough.
        credit: 0.25
      - name: rounded down
        answer: floor(exact)
        when: floor(exact) < ceil(plain * size / (plain + size))
        feedback: With that many, the standard error is still a little too large. Round up.
        credit: 0.75
  compare:
    skills: [precision-drivers]
    kind: choice
    ask: |
      Two other populations have the same SD, above 0. The first has {{ (100 * m) | thousands }} members,
      and its survey samples {{ m }} of them. The second has
      {% if plan == 'same_n' %}
      {{ (100 * m * times) | thousands }} members, and its survey samples {{ m }}.
      {% elif plan == 'same_share' %}
      {{ (100 * m * times) | thousands }} members, and its survey samples {{ (m * times) | thousands }}.
      {% elif plan == 'fewer' %}
      {{ (10 * m) | thousands }} members, and its survey samples {{ (m / 5) | int }}.
      {% else %}
      {{ (m / 2) | int }} members, and its survey samples {{ (m / 2) | int }}.
      {% endif %}
      Both draw without replacement. What is the standard error of the second survey's mean?
    shuffle: false
    options:
      zero: {text: It is equal to zero., feedback: 'Could another sample give the second survey another mean?'}
      smaller: {text: It is above zero but well below the first., feedback: Compare the sample sizes. Then ask how much of each population is left out.}
      alike: {text: It is within about 1% of the first survey's., feedback: That needs samples of about the same size. Equal shares are not enough.}
      larger: {text: It is well above that of the first survey., feedback: 'When a sample is a small share, the size of the population hardly matters.'}
    answer: >-
      alike if plan == 'same_n' else smaller if plan == 'same_share'
      else larger if plan == 'fewer' else zero
solution_figures:
  shrinking:
    kind: density
    x: '[size / 10, size]'
    y: '[sigma / sqrt(x) * sqrt(abs(size - x) / (size - 1)), sigma / sqrt(x)]'
    labels: "['Not replaced', 'Replaced']"
    x_label: Sample size
    y_label: Standard error
    alt: >-
      Both standard errors fall as the sample grows. The one without replacement is lower, and reaches 0
      at {{ size }}.
examples:
  # The correction is the root of 256/400, which is 0.8.
  - params: {size: 401, n: 145, sigma: 12.0415945788, target: 0.5}
    answers: {replaced: 1, se: 0.8, needed: 238}
