title: Write a test of a classifier
skills: [holdout]
sections: [data8 17.4]
stories:
  - {things: eggs, feature: weight in grams, classes: [hen, duck], center: 64, spread: 6}
  - {things: leaves, feature: length in centimeters, classes: [beech, elm], center: 9, spread: 1.5}
  - {things: bird calls, feature: pitch in kilohertz, classes: [robin, wren], center: 5, spread: 0.8}
params:
  labels_shown: draw.shuffle([0, 0, 0, 0, 1, 1, 1, 1])
  x_shown: round(center + spread * (array(labels_shown) - 0.5 + draw.normal(0, 0.7, 8)), 2)
  test_rows: sorted(draw.sample(range(8), 3))
  # The unseen rows are sorted by class, so a split without a shuffle shows.
  labels_a: array([0] * 5 + [1] * 6)
  x_a: round(center + spread * (1.3 * labels_a + draw.normal(0, 0.7, 11)), 5)
  labels_b: array([0] * 7 + [1] * 5)
  x_b: round(center + spread * (1.3 * labels_b + draw.normal(0, 0.7, 12)), 5)
working:
  train_rows: '[i for i in range(8) if i not in test_rows]'
  nearest: '[train_rows[argmin(abs(x_shown[train_rows] - x_shown[i]))] for i in test_rows]'
require:
  - all([min(diff(sorted(abs(x - each)))) > 0.000001 for x in [x_a, x_b] for each in x])
  - all([diff(sorted(abs(x_shown[train_rows] - x_shown[i])))[0] > 0.015 for i in test_rows])
prompt: |
  The nearest-neighbor rule gives a case the label of the training case whose $x$ is closest to its own. In this small example, $x$ is
  the {{ feature }} of eight {{ things }}. The label is 0 for {{ classes[0] }} and 1 for {{ classes[1] }}.

  {{ table(['Row', '$x$', 'Label'], zip(range(1, 9), x_shown, labels_shown)) }}
parts:
  neighbors:
    kind: table
    cells: count
    points: 1.5
    ask: >-
      Rows {{ (array(test_rows) + 1) | series }} are held out as the test set, and the other five are the training set. For each test row, give the number
      of the row whose label it gets.
    rows: ['For row {{ test_rows[0] + 1 }}', 'For row {{ test_rows[1] + 1 }}', 'For row {{ test_rows[2] + 1 }}']
    answer: array(nearest) + 1
    mistakes:
      - name: its own neighbor
        answer: array(test_rows) + 1
        feedback: A test row is not in the training set, so it cannot be its own neighbor.
  function:
    kind: code
    points: 6
    ask: >-
      The lists `x` and `labels` hold one entry for each row. Write a function that splits the rows at random into a test set of `test_size` rows and a training set of all the others. It classifies
      each test row by the nearest-neighbor rule, and finds the share that are right. It does this for `reps` new splits, and returns the mean of
      those shares. No two distances are tied. Use any random generator.
    signature: holdout_accuracy(x, labels, test_size, reps)
    inputs: [{x: x_a, labels: labels_a, test_size: 7, reps: 3000}, {x: x_b, labels: labels_b, test_size: 8, reps: 3000}]
    answer: simulated_mean(array(range(test_size + 1)) / test_size, holdout_law(x, labels, test_size), reps)
    mistakes:
      - name: scores the training rows
        answer: 1
        feedback: Every row was right, because it was its own nearest neighbor. Look for neighbors in the training set, and score only the test rows.
      - name: splits with replacement
        # The row that is j-th nearest decides if no nearer row is drawn for training, and it is.
        answer: >-
          simulated_probability(mean([sum((labels[argsort(abs(x - x[i]))] == labels[i]) * nearest_drawn)
          for nearest_drawn in [-diff((1 - range(len(x) + 1) / len(x)) ** (len(x) - test_size))] for i in range(len(x))]), 2 * reps)
        feedback: Some test rows seem to be training rows too. Shuffle the rows once for each split, and cut that order in two.
        credit: 0.25
      - name: leaves one out
        answer: holdout_law(x, labels, 1)[1]
        feedback: That is the score when all the other rows can be neighbors. The other test rows must be left out too.
      - name: sizes swapped
        answer: >-
          simulated_mean(array(range(len(x) - test_size + 1)) / (len(x) - test_size), holdout_law(x, labels, len(x) - test_size), reps)
        feedback: The two sets seem to have changed places. The test set should have `test_size` rows.
        credit: 0.5
examples:
  - params: {x_shown: [1, 2.1, 4, 7.5, 12, 20, 33, 54], test_rows: [0, 1, 5]}
    answers: {neighbors: [3, 3, 5]}
