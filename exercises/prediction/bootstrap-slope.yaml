title: A bootstrap interval for a slope
skills: [bootstrap-regression]
datasets:
  penguins: penguins.csv
params:
  species: draw.choice(['Adelie', 'Chinstrap', 'Gentoo'])
  birds: draw.sample(column(penguins, 'flipper_length_mm', 'body_mass_g', species=species), draw.integer(18, 24))
  flipper: birds[:, 0]
  mass: birds[:, 1]
  level: draw.choice([0.9, 0.95])
  claim: draw.choice([0, 0, 20, 30, 40, 50, 60])
require:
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
    points: 3
    ask: >-
      Use software to draw 5,000 bootstrap resamples of the penguins, and give a {{ level | percent }} percentile
      interval for the slope. Any random seed will do.
    answer: bootstrap_line(flipper, mass, 5000, level)
    # The key has a simulation's own region. This is for the mistake, which is an approximation.
    tolerance: {relative: 0.15}
    mistakes:
      - name: x and y resampled apart
        answer: >-
          [-z_critical(level) * sd(mass) / sd(flipper) / sqrt(len(mass) - 1), z_critical(level) *
          sd(mass) / sd(flipper) / sqrt(len(mass) - 1)]
        feedback: >-
          An interval centered on 0 comes of resampling the two columns apart. Keep each penguin's
          pair together.
  flat:
    kind: choice
    ask: By this interval, is a true slope of {{ claim }} plausible?
    options:
      plausible:
        text: 'Yes: the data do not rule it out.'
        feedback: Does your interval hold {{ claim }}?
      ruled_out:
        text: 'No: the data speak against it.'
        feedback: Does your interval hold {{ claim }}?
    answer: plausible if ci[0] <= claim <= ci[1] else ruled_out
