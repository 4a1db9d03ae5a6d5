title: What a confidence level means
skills: [ci-meaning, ci-coverage]
sections: [openintro 7.1, openstax 8.1, ap 4.3, data8 13.3]
stories:
  - {who: A city, people: households, quantity: daily water use, units: gallons, low: 180, high: 300}
  - {who: A school district, people: students, quantity: daily screen time, units: minutes, low: 150, high: 280}
  - {who: An airline, people: passengers, quantity: ticket price, units: dollars, low: 220, high: 420}
params:
  level: draw.choice([0.8, 0.9, 0.95, 0.98, 0.99])
  center: draw.integer(low, high)
  margin: draw.integer(6, 18)
  teams: draw.step(200, 900, 100)
  few: draw.integer(3, 12)
  sound: draw.integer(0, 1, 6)
  case: draw.choice(['zero', 'one', 'covers', 'misses'])
  inside: draw.choice([true, false])
  truth: center + draw.choice([-1, 1]) * (draw.integer(1, margin - 2) if inside else margin + draw.integer(2, 6))
  asks_cover: case == 'covers' or (case == 'one' and inside) or (case == 'zero' and not inside)
working:
  # For the picture: evenly spaced quantiles of a sample mean's error, in a mixed order.
  typical_errors: >-
    array([normal_quantile((7 * i % 20 + 0.7) / 20.1) for i in range(3, 23)]) * margin / z_critical(level)
require:
  - 0 < sum(sound) < 6
prompt: |
  {{ who }} takes a large random sample of its {{ people }}. Its {{ level | percent }}
  confidence interval for their mean {{ quantity }} goes from {{ center - margin }} to
  {{ center + margin }} {{ units }}. As usual for a confidence interval, treat the population mean
  as a fixed number, and let "chance" refer only to the drawing of samples.
parts:
  reading:
    kind: multi
    points: 3
    ask: Which of these statements follow from the report?
    show: 5
    options:
      chance:
        text: >-
          {% if sound[0] %}The chance was {{ level | percent }} that the sample would give an interval that contains the population mean.
          {% else %}There is {{ 'an' if level == 0.8 else 'a' }} {{ level | percent }} chance that the population mean is between {{ center - margin }} and {{ center + margin }}.{% endif %}
        feedback: >-
          The {{ level | percent }} chance belongs to the method, before the sample is drawn. After that,
          the two ends and the population mean are all fixed numbers, and nothing is left to chance.
      individuals:
        text: >-
          The {{ quantity }} {% if sound[1] %}may be outside this interval for most{% else %}is inside this interval for about {{ level | percent }}{% endif %}
          of the {{ people }}.
        feedback: The interval is for the mean. Single {{ people }} vary much more than the mean of a large sample does.
      repeats:
        text: >-
          About {{ level | percent }} of new samples would give
          {% if sound[2] %}an interval that contains the population mean.{% else %}a sample mean that lies inside this interval.{% endif %}
        feedback: >-
          New sample means scatter around the population mean, not around {{ center }}. The level tells how
          often their own intervals contain the population mean.
      certain:
        text: This interval is certain to contain the {{ 'sample' if sound[3] else 'population' }} mean.
        feedback: The sample mean, {{ center }}, is the center of the interval. The population mean may be outside it.
      moving:
        text: >-
          A new sample would probably change {{ 'the ends of the interval' if sound[4] else 'the mean of the population' }}.
        feedback: A new sample has its own mean and its own interval. The population stays as it is.
      width:
        text: With the same data, a lower confidence level would give a {{ 'narrower' if sound[5] else 'wider' }} interval.
        feedback: A method that may miss more often needs a smaller multiplier, so its interval is narrower.
    answer:
      chance: sound[0] == 1
      individuals: sound[1] == 1
      repeats: sound[2] == 1
      certain: sound[3] == 1
      moving: sound[4] == 1
      width: sound[5] == 1
  moment:
    kind: choice
    ask: >-
      {% if case in ['zero', 'one'] %}Later, a full count finds that the population mean is {{ truth }} {{ units }}.
      What is the chance that the reported interval
      {% else %}The study will be repeated with a new random sample. What is the chance that the new interval
      {% endif %}{{ 'contains' if asks_cover else 'misses' }} the population mean?
    shuffle: false
    options:
      zero: {text: 0%, feedback: A chance is 0% when the event is already known to be false.}
      misses:
        text: '{{ (1 - level) | percent }}'
        feedback: This is the chance of a miss for a sample that has not yet been drawn.
      covers:
        text: '{{ level | percent }}'
        feedback: This is the chance of success for a sample that has not yet been drawn.
      one: {text: 100%, feedback: A chance is 100% when the event is already known to be true.}
    answer: case
  expected:
    kind: count
    ask: >-
      Suppose that {{ teams }} teams each take a random sample and compute their own
      {{ level | percent }} interval. What is the expected number of intervals that miss the population mean?
    answer: round(teams * (1 - level))
    mistakes:
      - name: covering intervals
        answer: round(teams * level)
        feedback: That is the expected number that contain the population mean.
      - name: one tail
        answer: round(teams * (1 - level) / 2)
        feedback: An interval can miss by being too high or too low. Count both.
  any_miss:
    kind: probability
    points: 2
    ask: >-
      Before they sample, find the chance that at least one of the first {{ few }} teams will miss
      the population mean. Their samples are independent.
    answer: 1 - level**few
    mistakes:
      - name: none misses
        answer: level**few
        feedback: That is the chance that all {{ few }} intervals contain the population mean.
        credit: 0.5
      - name: chances added
        answer: few * (1 - level)
        when: few * (1 - level) < 1
        feedback: Adding the chances counts some outcomes twice, because several teams can miss together.
      - name: one interval
        answer: 1 - level
        feedback: That is the chance for one team. With {{ few }} teams there are more ways to miss.
solution_figures:
  repeated:
    kind: intervals
    low: typical_errors - margin
    high: typical_errors + margin
    estimates: typical_errors
    mark: 0
    x_label: Distance from the population mean ({{ units }})
    y_label: Study
    alt: >-
      Twenty intervals of equal width, scattered around the population mean. The number that miss it is {{
      sum(abs(typical_errors) > margin) }}.
