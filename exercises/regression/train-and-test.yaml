title: Training and test sets
skills: [holdout]
sections: [data8 17.2, data8 17.4]
stories:
  - {who: A bank, things: banknotes, classes: [forged, genuine]}
  - {who: A seed company, things: seeds, classes: [damaged, sound]}
  - {who: A wildlife survey, things: bird calls, classes: [owl, dove]}
pools:
  plans:
    - [fair, 'Shuffle the rows, train on the first 70%, and score on the rest']
    - [fair, 'Draw the test rows without replacement, and train on all the others']
    - [fair, 'Choose k within the training set, and then score once on the test set']
    - [seen, 'Train on all the rows, and score on a random 30% of them']
    - [seen, 'Shuffle the rows, train on the first 80%, and score on the last 40%']
    - [seen, 'Copy each row twice, and then shuffle and split the longer table']
    - [tuned, 'Split at random, try 40 values of k, and report the best test score']
    - [tuned, 'Split at random, and change the features until the test score is high']
    - [unlike, 'Sort the rows by class, train on the first 70%, and score on the rest']
    - [unlike, 'Train on the rows with the smallest values of a feature, and score on the rest']
params:
  test_size: draw.integer(70, 320)
  train_size: round(test_size * draw.choice([draw.uniform(1, 1.9), draw.uniform(1, 6)]))
  rare: round(test_size * draw.uniform(0.3, 0.45))
  rare_train: round(train_size * (rare / test_size + draw.uniform(-0.04, 0.04)))
  missed: round(rare * draw.uniform(0.12, 0.4))
  alarms: round((test_size - rare) * draw.uniform(0.06, 0.25))
  missed_train: round(missed * train_size / test_size * draw.uniform(0.4, 0.7))
  alarms_train: round(alarms * train_size / test_size * draw.uniform(0.4, 0.7))
  k: draw.choice([3, 5])
  picked: '[plans[i] for i in draw.sample(range(len(plans)), 3)]'
working:
  total: train_size + test_size
  errors: missed + alarms
  errors_train: missed_train + alarms_train
prompt: |
  {{ who }} splits {{ train_size + test_size }} labeled {{ things }} at random into a training set and a test set. It builds a
  {{ k }}-nearest-neighbors classifier from the training set, and runs it on both sets. The table counts the results.

  {{ table(['Training set', 'Test set'],
  [[rare_train - missed_train, rare - missed], [missed_train, missed], [alarms_train, alarms], [train_size - rare_train - alarms_train, test_size - rare - alarms]],
  ['Actual ' ~ classes[0] ~ ', predicted ' ~ classes[0], 'Actual ' ~ classes[0] ~ ', predicted ' ~ classes[1],
  'Actual ' ~ classes[1] ~ ', predicted ' ~ classes[0], 'Actual ' ~ classes[1] ~ ', predicted ' ~ classes[1]]) }}
parts:
  accuracy:
    kind: probability
    points: 4
    ask: Give a fair estimate of the classifier's accuracy on new {{ things }}.
    answer: 1 - errors / test_size
    mistakes:
      - name: scores the training rows
        answer: 1 - errors_train / train_size
        feedback: Each training row is one of its own nearest neighbors, and votes for its own label. New {{ things }} get no such help.
      - name: scores all the rows
        answer: 1 - (errors + errors_train) / total
        feedback: That includes the rows from which the classifier was built. Which rows are like new ones?
      - name: error rate
        answer: errors / test_size
        feedback: That is the share of wrong answers.
        credit: 0.5
  baseline:
    kind: probability
    points: 2
    ask: A simpler rule gives every case the class that is most common in the training set. Find its accuracy on the test set.
    answer: 1 - rare / test_size
    mistakes:
      - name: scores the training rows
        answer: 1 - rare_train / train_size
        feedback: The training set chooses the class. The test set gives the score.
        credit: 0.25
      - name: only the classifier's hits
        answer: (test_size - rare - alarms) / test_size
        feedback: This rule is right on every case of that class, whatever the classifier called it.
  leaked:
    kind: probability
    points: 2
    ask: >-
      A colleague instead draws {{ train_size }} training rows at random *with* replacement from all {{ train_size + test_size }}, and then draws test rows from all
      {{ train_size + test_size }} too. Find the chance that a given test row is also in the training set.
    answer: 1 - (1 - 1 / total) ** train_size
    mistakes:
      - name: repeats ignored
        answer: train_size / total
        feedback: That would need all the training draws to be different rows. Find the chance that every draw misses the row.
        credit: 0.25
      - name: chance of being missed
        answer: (1 - 1 / total) ** train_size
        feedback: That is the chance that every training draw misses the row.
        credit: 0.5
  judged:
    kind: match
    points: 1.5
    ask: Judge each plan for estimating the accuracy on new {{ things }}.
    rows: ['{{ picked[0][1] }}', '{{ picked[1][1] }}', '{{ picked[2][1] }}']
    options:
      fair:
        text: 'Fair: the test rows act like new cases.'
        feedback: A fair test set is chosen at random, and plays no part in building the classifier.
      seen:
        text: 'Unfair: some test rows are also training rows.'
        feedback: This happens when a row, or a copy of it, can land in both sets.
      tuned:
        text: 'Unfair: the test score guides the choices.'
        feedback: This happens when many classifiers are scored on the test set, and the luckiest is kept.
      unlike:
        text: 'Unfair: the two sets hold different kinds of cases.'
        feedback: This happens when the split is not random.
    answer: '[plan[0] for plan in picked]'
solution_figures:
  scores:
    kind: bars
    labels: "['Training set', 'Test set', 'Simple rule, test set']"
    y: '[1 - errors_train / train_size, accuracy, baseline]'
    y_label: Accuracy
    alt: The accuracy is highest on the training set, lower on the test set, and {{ baseline }} for the simple rule.
examples:
  # From R: 1 - dbinom(0, 300, 1 / 400).
  - params: {train_size: 300, test_size: 100, rare: 40, missed: 9, alarms: 6}
    answers: {accuracy: 0.85, baseline: 0.6, leaked: 0.5281}
