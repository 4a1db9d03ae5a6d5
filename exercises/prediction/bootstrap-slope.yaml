title: A bootstrap interval for a slope
skills: [bootstrap-regression]
sections: [data8 16.1, data8 16.2]
datasets:
  penguins: penguins.csv
params:
  species: draw.choice(['Adelie', 'Chinstrap', 'Gentoo'])
  birds: draw.sample(column(penguins, 'flipper_length_mm', 'body_mass_g', species=species), draw.integer(18, 24))
  flipper: birds[:, 0]
  mass: birds[:, 1]
  level: draw.choice([0.8, 0.9])
  claim: draw.choice([0, 0, 10, 20, 30, 40, 50, 60, 70, 80])
  slope_se: sd(mass) / sd(flipper) * sqrt((1 - regression(flipper, mass).r ** 2) / (len(mass) - 2))
working:
  centered: flipper - mean(flipper)
  residuals: mass - mean(mass) - regression(flipper, mass).slope * centered
  # Nearly the bootstrap's standard error, and much quicker to find.
  robust_se: sqrt(sum((centered * residuals) ** 2)) / sum(centered ** 2)
require:
  - not 0.8 < robust_se / slope_se < 1.15
  - regression(flipper, mass).r > 0.15
prompt: |
  The data give the flipper length in millimeters and the body mass in grams of {{ len(mass) }}
  {{ species }} penguins. Treat them as a random sample. (Data: K. Gorman and the Palmer Station
  LTER.)
figures:
  - {kind: scatter, x: flipper, y: mass, x_label: Flipper length (mm), y_label: Body mass (g), alt: A scatter plot of the penguins listed below.}
data: [[flipper, mass]]
parts:
  slope:
    points: 2
    ask: Find the slope of the least-squares line that predicts mass from flipper length.
    answer: regression(flipper, mass).slope
    mistakes:
      - name: variables swapped
        answer: regression(mass, flipper).slope
        feedback: That line predicts flipper length from mass.
      - name: r for the slope
        answer: regression(flipper, mass).r
        feedback: $r$ is the slope only in standard units.
  ci:
    kind: interval
    points: 4
    ask: >-
      Use software to draw 10,000 bootstrap resamples of the penguins, and give the {{ level | percent }} percentile
      interval for the slope. Any random seed will do.
    answer: bootstrap_line(flipper, mass, 10000, level)
    # The last part follows only from an interval that could have come from these data.
    possible: >-
      ci[0] < regression(flipper, mass).slope < ci[1] and slope_se < ci[1] - ci[0] < 8 * slope_se
    # The key has a simulation's own region. This is for the mistakes that are formulas.
    tolerance: {relative: 0.05}
    mistakes:
      - name: x and y resampled apart
        answer: >-
          [-z_critical(level) * sd(mass) / sd(flipper) / sqrt(len(mass) - 1), z_critical(level) *
          sd(mass) / sd(flipper) / sqrt(len(mass) - 1)]
        feedback: >-
          An interval centered on 0 comes from resampling the two columns apart. Keep each penguin's
          pair together.
      - name: t interval
        answer: t_interval(regression(flipper, mass).slope, slope_se, level, len(mass) - 2)
        feedback: That is the interval from the regression formula. Resample the penguins instead.
      - name: z interval
        answer: z_interval(regression(flipper, mass).slope, slope_se, level)
        feedback: That is the slope plus or minus $z$ standard errors. Take percentiles of resampled slopes.
      - name: whole remainder in each tail
        answer: bootstrap_line(flipper, mass, 10000, 2 * level - 1)
        feedback: This interval is too narrow for {{ level | percent }}. Check which percentiles you took.
        credit: 0.5
  flat:
    kind: choice
    points: 0.5
    ask: By this interval, is a true slope of {{ claim }} grams per millimeter plausible?
    options:
      plausible:
        text: 'Yes: the data do not rule it out.'
        feedback: Does your interval hold {{ claim }}?
      ruled_out:
        text: 'No: the data speak against it.'
        feedback: Does your interval hold {{ claim }}?
    answer: plausible if ci[0] <= claim <= ci[1] else ruled_out
solution_figures:
  line:
    kind: scatter
    x: flipper
    y: mass
    line: '[mean(mass) - slope * mean(flipper), slope]'
    x_label: Flipper length (mm)
    y_label: Body mass (g)
    alt: The penguins with their least-squares line, which rises by {{ slope }} grams per millimeter.
  span:
    kind: intervals
    low: '[ci[0]]'
    high: '[ci[1]]'
    labels: "['Interval']"
    mark: claim
    x_label: Slope (grams per millimeter)
    alt: The interval from {{ ci[0] | fixed(0) }} to {{ ci[1] | fixed(0) }}, with a dashed line at {{ claim }}.
