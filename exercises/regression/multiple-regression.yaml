title: Predicting from several variables
skills: [multiple-fit]
sections: [openintro 9.1]
stories:
  - {cases: apartments, case: apartment, y_name: rent, y_is: monthly rent, y_unit: dollars, names: [area, age], about: [floor area in square meters, age of the building in years], spans: [[35, 110], [2, 50]], rates: [11, -6], factor: zone, levels: [Center, North, South], effects: [0, -170, -290], start: 680, noise: 110}
  - {cases: used cars, case: car, y_name: price, y_is: price, y_unit: hundreds of dollars, names: [miles, age], about: ['mileage in units of 10,000 miles', age in years], spans: [[2, 11], [2, 10]], rates: [-7, -8], factor: body, levels: [Hatch, Sedan, Truck], effects: [0, 24, 70], start: 260, noise: 15}
  - {cases: tomato plants, case: plant, y_name: crop, y_is: crop, y_unit: ounces, names: [sun, water], about: [daily hours of sun, weekly liters of water], spans: [[4, 11], [5, 20]], rates: [9, 2.5], factor: soil, levels: [Clay, Loam, Sand], effects: [0, 28, -18], start: 45, noise: 12}
params:
  n: draw.integer(30, 60)
  x1: draw.integer(spans[0][0], spans[0][1], n)
  x2: draw.integer(spans[1][0], spans[1][1], n)
  group: array(range(n)) % 3
  y: >-
    round(start * draw.uniform(0.9, 1.3) + rates[0] * draw.uniform(0.7, 1.2) * x1 + rates[1] * draw.uniform(0.7, 1.2) * x2
    + array(effects)[group] * draw.uniform(0.7, 1.3) + draw.normal(0, noise, n))
  fit: 'lm_summary({names[0]: x1, names[1]: x2, factor + levels[1]: 1 * (group == 1), factor + levels[2]: 1 * (group == 2)}, y)'
  b: fit.estimate
  new: '[draw.integer(spans[0][0], spans[0][1]), draw.integer(spans[1][0], spans[1][1])]'
  new_level: draw.integer(1, 2)
  seen: '[x1[0], x2[0], y[0]]'
  extra: draw.integer(2, (spans[1][1] - spans[1][0]) // 2)
  asked: draw.integer(1, 2)
  versus: draw.choice(['level', 'number'])
working:
  seen_fit: b[0] + b[1] * seen[0] + b[2] * seen[1]
require:
  # With a wider range of sizes, R prints eight digits or more.
  - floor(log10(max(abs(b)))) - floor(log10(min(concat(abs(b), fit.se)))) <= 3
  - abs(residual) > 0.15 * noise and abs(difference) > 0.3 * noise
prompt: |
  A model for {{ n }} {{ cases }} predicts the {{ y_is }} in {{ y_unit }}. It uses the {{ about[0] }} (`{{ names[0] }}`),
  the {{ about[1] }} (`{{ names[1] }}`), and `{{ factor }}`, which is {{ levels[0] }}, {{ levels[1] }} or {{ levels[2] }}.
  Here is part of R's summary of `lm({{ y_name }} ~ {{ names[0] }} + {{ names[1] }} + {{ factor }})`.

  ```
  Coefficients:
  {{ fit.short_table }}
  ```
parts:
  predicted:
    points: 3
    ask: Predict the {{ y_is }}, in {{ y_unit }}, when `{{ names[0] }}` is {{ new[0] }}, `{{ names[1] }}` is {{ new[1] }} and `{{ factor }}` is {{ levels[new_level] }}.
    answer: b[0] + b[1] * new[0] + b[2] * new[1] + b[2 + new_level]
    tolerance: {relative: 0.004}
    mistakes:
      - name: intercept dropped
        answer: b[1] * new[0] + b[2] * new[1] + b[2 + new_level]
        feedback: Every prediction starts from the intercept.
        credit: 0.25
      - name: indicator left out
        answer: b[0] + b[1] * new[0] + b[2] * new[1]
        feedback: That is the prediction for {{ levels[0] }}. Which indicator is 1 here?
        credit: 0.25
      - name: both indicators used
        answer: b[0] + b[1] * new[0] + b[2] * new[1] + b[3] + b[4]
        feedback: Each {{ case }} has one level of `{{ factor }}`, so the indicator of any other level is 0.
        credit: 0.25
  residual:
    points: 3
    ask: >-
      For one {{ case }} in the data, `{{ names[0] }}` is {{ seen[0] }}, `{{ names[1] }}` is {{ seen[1] }} and `{{ factor }}` is {{ levels[0] }}.
      Its {{ y_is }}, in {{ y_unit }}, is {{ seen[2] }}. Find its residual in the same units.
    answer: seen[2] - seen_fit
    tolerance: {absolute: 0.012 * noise}
    mistakes:
      - name: baseline level given a term
        answer: seen[2] - seen_fit - b[3]
        feedback: '{{ levels[0] }} has no row, because it is the reference level. What are both indicators for it?'
        credit: 0.25
      - name: intercept dropped
        answer: seen[2] - seen_fit + b[0]
        feedback: The fitted value includes the intercept, for the reference level too.
        credit: 0.25
      - name: fitted minus actual
        answer: seen_fit - seen[2]
        feedback: A residual is positive when the observed value is above the fitted one.
        credit: 0.5
  difference:
    points: 3
    ask: >-
      Two {{ cases }} have the same value of `{{ names[0] }}`. For the first, `{{ factor }}` is {{ levels[2] }}, and for the second it is {{ levels[1] }}.
      The first has a value of `{{ names[1] }}` that is higher by {{ extra }}. Find the predicted {{ y_is }} of the first minus that of the second,
      in {{ y_unit }}.
    answer: b[4] - b[3] + extra * b[2]
    tolerance: {absolute: 0.012 * noise}
    mistakes:
      - name: compared with the baseline
        answer: b[4] + extra * b[2]
        feedback: Each indicator compares its level with {{ levels[0] }}. The second {{ case }} has a term of its own.
        credit: 0.25
      - name: numeric term left out
        answer: b[4] - b[3]
        feedback: The two also differ in `{{ names[1] }}`.
        credit: 0.25
      - name: subtracted the other way
        answer: b[3] - b[4] - extra * b[2]
        feedback: That is the second minus the first.
        credit: 0.5
  meaning:
    kind: choice
    ask: >-
      The estimate {{ b[2 + asked] if versus == 'level' else b[asked] }} is a difference in predicted {{ y_is }}. Which {{ cases }} does it compare?
    options:
      level_held:
        text: '{{ levels[asked] }} with {{ levels[0] }}, when the other variables are the same'
        feedback: This describes the coefficient of an indicator, which compares its level with the reference level.
      level_all:
        text: '{{ levels[asked] }} with {{ levels[0] }}, however the other variables differ'
        feedback: That is a plain difference of two means. In this model, each coefficient holds the other variables fixed.
      level_rest:
        text: '{{ levels[asked] }} with {{ levels[3 - asked] }}, when the other variables are the same'
        feedback: Neither of these is the reference level, so their difference needs two coefficients.
      number_held:
        text: Those 1 apart in `{{ names[asked - 1] }}`, when the other variables are the same
        feedback: This describes the coefficient of a numerical variable.
      number_all:
        text: Those 1 apart in `{{ names[asked - 1] }}`, however the other variables differ
        feedback: That is the slope of a model with this predictor alone, which is usually another number.
    answer: level_held if versus == 'level' else number_held
examples:
  # R's lm(mpg ~ wt + hp + factor(cyl), mtcars), with predict() for the Mazda RX4 and resid() for the Datsun 710.
  - params: {b: [35.846, -3.1814, -0.02312, -3.35902, -3.18588], new: [2.62, 110], new_level: 1, seen: [2.32, 93, 22.8]}
    answers: {predicted: 21.61, residual: -3.515}
