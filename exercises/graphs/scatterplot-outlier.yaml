title: A trend and a point that breaks it
skills: [scatterplot]
sections: [openintro 8.1, openstax 12.2, ap 5.1]
stories:
  - {things: used cars, x_name: distance driven, y_name: price, x_axis: Distance driven (thousands of miles), y_axis: Price (dollars), x_unit: thousands of miles, after_number: thousand miles, y_unit: dollars, starts: [20, 50], width: 70, bases: [6000, 14000], rises: [4000, 15000], direction: -1}
  - {things: apartments, x_name: floor area, y_name: rent, x_axis: Floor area (square meters), y_axis: Rent (dollars), x_unit: square meters, after_number: square meters, y_unit: dollars, starts: [25, 55], width: 70, bases: [600, 1300], rises: [500, 1800], direction: 1}
  - {things: winter days, x_name: outdoor temperature, y_name: energy use, x_axis: Outdoor temperature (°F), y_axis: Energy used by a house (kWh), x_unit: degrees Fahrenheit, after_number: degrees Fahrenheit, y_unit: kWh, starts: [5, 25], width: 35, bases: [25, 55], rises: [20, 70], direction: -1}
  - {things: young trees, x_name: trunk width, y_name: height, x_axis: Trunk width (mm), y_axis: Height (cm), x_unit: millimeters, after_number: millimeters, y_unit: centimeters, starts: [12, 30], width: 35, bases: [100, 180], rises: [90, 300], direction: 1}
params:
  start: draw.integer(starts[0], starts[1])
  base: draw.integer(bases[0], bases[1])
  rise: draw.integer(rises[0], rises[1])
  along: (array(range(18)) + draw.uniform(0.2, 0.8, 18)) / 18
  odd: draw.choice([1, 2, 3, 4, 13, 14, 15, 16])
  level: along if direction == 1 else 1 - along
  jump: draw.uniform(0.5, 0.65) * (1 if level[odd] < 0.5 else -1)
  x: round(start + width * along, 1)
  y: round(base + rise * (level + where(array(range(18)) == odd, jump, draw.uniform(-0.06, 0.06, 18))), 1)
  new: draw.choice([each for each in range(start + width // 5, start + width - width // 5) if each % 5 == 0])
working:
  trend: regression([x[i] for i in range(18) if i != odd], [y[i] for i in range(18) if i != odd])
  expected: trend.intercept + trend.slope * x[odd]
  # What an eye can read, so that the solution's own subtractions come out right.
  grain: 100 if rise > 3000 else 10 if rise > 400 else 1
  seen_dot: grain * round(y[odd] / grain)
  seen_line: grain * round(expected / grain)
  left: 5 * ceil(x[0] / 5)
  right: 5 * floor(x[17] / 5)
  seen_left: grain * round((trend.intercept + trend.slope * left) / grain)
  seen_right: grain * round((trend.intercept + trend.slope * right) / grain)
require:
  - abs(new - x[odd]) > 0.2 * width
prompt: |
  Each dot is one of 18 {{ things }}. Read the plot by eye. Any careful reading is accepted.
figures:
  - kind: scatter
    x: x
    y: y
    x_label: '{{ x_axis }}'
    y_label: '{{ y_axis }}'
    alt: 'A scatterplot. From left to right, the dots are at {% for i in range(18) %}({{ x[i] }}, {{ y[i] }}){{ "." if loop.last else ", " }}{% endfor %}'
parts:
  across:
    points: 1.5
    ask: One dot does not fit the pattern of the others. Give its {{ x_name }}, in {{ x_unit }}.
    tolerance: {absolute: 0.04 * width}
    answer: x[odd]
    mistakes:
      - name: extreme for outlier
        answer: x[0] if odd > 8 else x[17]
        feedback: That dot is at one end of the plot, but it follows the pattern. Look for one far from the trend.
  gap:
    points: 1.5
    ask: >-
      Imagine a straight line through the other dots. How far above or below that line is the unusual dot, in
      {{ y_unit }}? Give a positive number.
    tolerance: {absolute: 0.09 * rise}
    answer: abs(y[odd] - expected)
    mistakes:
      - name: height for distance
        answer: y[odd]
        feedback: That is the dot's own {{ y_name }}. Compare it with the line, straight above or below it.
  typical:
    points: 1.5
    ask: >-
      Going by the pattern, what {{ y_name }} is typical when the {{ x_name }} is {{ new }} {{ after_number }}?
      Answer in {{ y_unit }}.
    tolerance: {absolute: 0.08 * rise}
    answer: trend.intercept + trend.slope * new
  change:
    points: 1.5
    ask: >-
      Along that line, by how many {{ y_unit }} does the {{ y_name }} change when the {{ x_name }} goes up by 10 {{ after_number }}? Give a
      negative number for a fall.
    tolerance: {relative: 0.15}
    answer: 10 * trend.slope
    mistakes:
      - name: wrong direction
        answer: -10 * trend.slope
        feedback: Read the plot from left to right. Do the dots rise or fall?
        credit: 0.5
      - name: change for one unit
        answer: trend.slope
        feedback: That is the change when the {{ x_name }} goes up by only 1.
        credit: 0.5
examples:
  # All dots but the third are on the line y = 100 + 2x.
  - params:
      x: [10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44]
      y: [120, 124, 168, 132, 136, 140, 144, 148, 152, 156, 160, 164, 168, 172, 176, 180, 184, 188]
      odd: 2
      new: 35
    answers: {across: 14, gap: 40, typical: 170, change: 20}
solution_figures:
  lined:
    kind: scatter
    x: x
    y: y
    line: '[trend.intercept, trend.slope]'
    x_label: '{{ x_axis }}'
    y_label: '{{ y_axis }}'
    alt: The scatterplot, with a straight line through all the dots but one.
