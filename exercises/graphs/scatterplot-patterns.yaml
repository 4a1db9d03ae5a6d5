title: Patterns in scatterplots
skills: [scatterplot]
sections: [openintro 8.1, openstax 12.2, ap 5.1, data8 15.1]
stories:
  - {intro: An engineer bakes samples of three kinds of glue and tests their strength., group: Glue, x_name: temperature, y_name: strength, x_axis: Temperature (°C), y_axis: Strength (newtons), xs: [60, 130], ys: [200, 400]}
  - {intro: A gardener gives different amounts of water to three kinds of plant., group: Plant, x_name: water, y_name: height, x_axis: Water (mL per day), y_axis: Height (cm), xs: [50, 190], ys: [40, 70]}
  - {intro: A manager records the weather and the daily sales of three drinks., group: Drink, x_name: temperature, y_name: sales, x_axis: Temperature (°F), y_axis: Sales (dollars), xs: [30, 95], ys: [300, 600]}
pools:
  # The correlation of each cloud. A curve has none.
  strengths: {tight_up: 0.98, tight_down: -0.98, loose_up: 0.62, loose_down: -0.62, curved: 0, unrelated: 0}
params:
  kinds: draw.sample(['tight_up', 'tight_down', 'loose_up', 'loose_down', 'curved', 'unrelated'], 3)
  names: ['1', '2', '3']
  grid: (array(range(40)) - 19.5) / 11.543
  x: round(xs[0] + (xs[1] - xs[0]) * (array(range(40)) + draw.uniform(0, 1, 40)) / 40, 1)
  # Every five neighbors get the same five errors in some order, so that no stray curve or fan appears.
  errors: >-
    [array([draw.shuffle([-1.4, -0.65, 0, 0.65, 1.4]) for block in range(8)]).flatten() + draw.normal(0, 0.25, 40) for kind in kinds]
  bend: draw.choice([-1, 1])
  clouds: >-
    [bend * (grid ** 2 - 1) + 0.17 * errors[i] if kinds[i] == 'curved'
    else strengths[kinds[i]] * grid + sqrt(1 - strengths[kinds[i]] ** 2) * errors[i] for i in range(3)]
  y: '[round(draw.uniform(ys[0], ys[1]) + draw.uniform(0.04, 0.2) * ys[0] * cloud, 1) for cloud in clouds]'
  bands: '[[[round(min(each[i:i + 10])), round(max(each[i:i + 10]))] for i in [0, 10, 20, 30]] for each in y]'
  flip: draw.integer(0, 1, 5)
prompt: |
  {{ intro }} Each dot is one observation.
figures:
  - kind: scatter
    x: x
    y: y[0]
    x_label: '{{ group }} 1: {{ x_axis }}'
    y_label: '{{ y_axis }}'
    alt: 'Scatterplot for {{ group }} 1. In four strips from left to right, the dots run from {% for band in bands[0] %}{{ band[0] }} to {{ band[1] }}{{ "." if loop.last else "; " }}{% endfor %}'
  - kind: scatter
    x: x
    y: y[1]
    x_label: '{{ group }} 2: {{ x_axis }}'
    y_label: '{{ y_axis }}'
    alt: 'Scatterplot for {{ group }} 2. In four strips from left to right, the dots run from {% for band in bands[1] %}{{ band[0] }} to {{ band[1] }}{{ "." if loop.last else "; " }}{% endfor %}'
  - kind: scatter
    x: x
    y: y[2]
    x_label: '{{ group }} 3: {{ x_axis }}'
    y_label: '{{ y_axis }}'
    alt: 'Scatterplot for {{ group }} 3. In four strips from left to right, the dots run from {% for band in bands[2] %}{{ band[0] }} to {{ band[1] }}{{ "." if loop.last else "; " }}{% endfor %}'
parts:
  patterns:
    kind: match
    points: 3
    ask: Choose the best description of each plot.
    rows: ['{{ group }} 1', '{{ group }} 2', '{{ group }} 3']
    options:
      tight_up:
        text: Positive and linear, and very strong
        feedback: That needs dots that rise from left to right and stay very close to one line.
      tight_down:
        text: Negative and linear, and very strong
        feedback: That needs dots that fall from left to right and stay very close to one line.
      loose_up:
        text: Positive and linear, but weak or moderate
        feedback: That needs a wide cloud that is higher on the right than on the left.
      loose_down:
        text: Negative and linear, but weak or moderate
        feedback: That needs a wide cloud that is lower on the right than on the left.
      curved:
        text: Strong, but curved rather than linear
        feedback: That needs dots that stay close to a path that bends.
      unrelated:
        text: Little or no association of any form
        feedback: That needs dots at about the same heights all the way across. A curve is an association too.
    answer: kinds
  claims:
    kind: multi
    points: 1.5
    ask: Now think of other scatterplots of {{ y_name }} against {{ x_name }}. Which statements are true?
    options:
      steep:
        text: >-
          Dots {{ 'close to a gentle' if flip[0] else 'far from a steep' }} line show a stronger association than dots
          {{ 'far from a steep' if flip[0] else 'close to a gentle' }} line.
        feedback: Strength is how close the dots are to the pattern. It is not the steepness of the pattern.
      arch:
        text: >-
          Dots close to an arch, with no overall rise or fall, show that {{ x_name }} {{ 'helps' if flip[1] else 'does not help' }} to
          predict {{ y_name }}.
        feedback: An arch has no linear trend, but it still tells you what height to expect at each place.
      falling:
        text: >-
          Dots close to a falling line show a {{ 'stronger' if flip[2] else 'weaker' }} association than a wide cloud around a
          rising line.
        feedback: Direction and strength are separate. A negative association can be very strong.
      units:
        text: >-
          Giving the {{ y_name }} in smaller units, so that the numbers are larger,
          {{ 'leaves the association just as strong' if flip[3] else 'makes the association stronger' }}.
        feedback: New units change the numbers on the axis, but the dots keep the same pattern.
      negative:
        text: >-
          In a negative association, low values of {{ x_name }} tend to go with {{ 'high' if flip[4] else 'low' }} values of
          {{ y_name }}.
        feedback: In a negative association, one variable tends to be high when the other is low.
    answer: '{steep: flip[0] == 1, arch: flip[1] == 1, falling: flip[2] == 1, units: flip[3] == 1, negative: flip[4] == 1}'
examples:
  - params: {kinds: [curved, tight_down, loose_up]}
    answers: {patterns: [curved, tight_down, loose_up]}
solution_figures:
  first:
    kind: scatter
    x: x
    y: y[0]
    line: '[regression(x, y[0]).intercept, regression(x, y[0]).slope]'
    x_label: '{{ group }} 1: {{ x_axis }}'
    y_label: '{{ y_axis }}'
    alt: The plot for {{ group }} 1, with the straight line that fits best.
  second:
    kind: scatter
    x: x
    y: y[1]
    line: '[regression(x, y[1]).intercept, regression(x, y[1]).slope]'
    x_label: '{{ group }} 2: {{ x_axis }}'
    y_label: '{{ y_axis }}'
    alt: The plot for {{ group }} 2, with the straight line that fits best.
  third:
    kind: scatter
    x: x
    y: y[2]
    line: '[regression(x, y[2]).intercept, regression(x, y[2]).slope]'
    x_label: '{{ group }} 3: {{ x_axis }}'
    y_label: '{{ y_axis }}'
    alt: The plot for {{ group }} 3, with the straight line that fits best.
