title: Comparing two models on new cases
skills: [multiple-fit, holdout]
sections: [data8 17.6]
stories:
  - {cases: houses, y_is: price in thousands of dollars, names: [Area, Age], about: [floor area in hundreds of square feet, age in years], spans: [[10, 30], [2, 60]], rates: [11, -1.2], start: 120, noise: 16}
  - {cases: deliveries, y_is: time in minutes, names: [Miles, Stops], about: [distance in miles, number of stops], spans: [[5, 40], [2, 12]], rates: [1.8, 4.5], start: 14, noise: 7}
  - {cases: laptops, y_is: battery life in minutes, names: [Capacity, Screen], about: [battery capacity in watt-hours, screen size in inches], spans: [[40, 90], [12, 17]], rates: [7, -28], start: 520, noise: 30}
params:
  b: round(array([start, rates[0], rates[1]]) * draw.uniform(0.8, 1.2, 3), 1)
  x1: draw.integer(spans[0][0], spans[0][1], 4)
  x2: draw.integer(spans[1][0], spans[1][1], 4)
  y: round(b[0] + b[1] * x1 + b[2] * x2 + draw.normal(0, noise, 4))
  own_train: round(noise * draw.uniform(0.8, 1.1), 1)
  rival_train: round(own_train * draw.uniform(0.45, 0.8), 1)
  rival_test: round(sqrt(mean((y - b[0] - b[1] * x1 - b[2] * x2) ** 2)) * draw.choice([draw.uniform(0.6, 0.85), draw.uniform(1.2, 1.9)]), 1)
  new: '[draw.integer(spans[0][0], spans[0][1]), draw.integer(spans[1][0], spans[1][1])]'
  extra: draw.integer(2, 5, 2)
working:
  fits: b[0] + b[1] * x1 + b[2] * x2
  errors: y - fits
require:
  - rival_test > rival_train and abs(difference) > 1
  # The solution says that training error is optimistic, so the numbers must show it.
  - rmse > own_train
prompt: |
  For {{ cases }}, model 1 predicts $y$, the {{ y_is }}, from the {{ about[0] }} and the {{ about[1] }}. It was fitted to a training set:

  $$\hat y = {{ b[0] }} + {{ b[1] }} \times \text{ {{- names[0] -}} } + {{ b[2] }} \times \text{ {{- names[1] -}} }.$$

  Four {{ cases }} were held out as a test set. (A real test set would be much larger.)

  {{ table([names[0], names[1], 'Actual $y$'], zip(x1, x2, y), ['First', 'Second', 'Third', 'Fourth']) }}
parts:
  predicted:
    points: 2
    ask: Find the prediction $\hat y$ for a new case in which {{ names[0] }} is {{ new[0] }} and {{ names[1] }} is {{ new[1] }}.
    answer: b[0] + b[1] * new[0] + b[2] * new[1]
    tolerance: {absolute: 0.1}
    mistakes:
      - name: intercept dropped
        answer: b[1] * new[0] + b[2] * new[1]
        feedback: The prediction includes the constant term.
        credit: 0.25
      - name: slopes swapped
        answer: b[0] + b[2] * new[0] + b[1] * new[1]
        feedback: Each slope multiplies its own variable.
  difference:
    points: 2
    ask: >-
      Case P is higher than case Q by {{ extra[0] }} in {{ names[0] }}, and lower by {{ extra[1] }} in {{ names[1] }}. Find the prediction for P minus the
      prediction for Q.
    answer: b[1] * extra[0] - b[2] * extra[1]
    mistakes:
      - name: intercept in a difference
        answer: b[0] + b[1] * extra[0] - b[2] * extra[1]
        feedback: Both predictions include the constant term. What happens to it when you subtract?
        credit: 0.25
      - name: direction lost
        answer: b[1] * extra[0] + b[2] * extra[1]
        feedback: P is *lower* in {{ names[1] }}, so that change is negative.
        credit: 0.5
  rmse:
    points: 4
    ask: Find the root mean squared error (RMSE) of model 1 on the test set.
    answer: sqrt(mean(errors ** 2))
    mistakes:
      - name: no square root
        answer: mean(errors ** 2)
        feedback: That is the mean squared error, which is in squared units.
        credit: 0.5
      - name: mean absolute error
        answer: mean(abs(errors))
        feedback: That is the mean size of the errors. Square them before you take the mean.
        credit: 0.25
      - name: divided by n − 1
        answer: sqrt(sum(errors ** 2) / 3)
        feedback: Nothing was fitted to the test set, so take a plain mean of the squares.
        credit: 0.5
  better:
    kind: choice
    points: 0.5
    ask: >-
      On the training set, model 1 has an RMSE of {{ own_train }}. Model 2 adds ten more predictors. Its RMSE is {{ rival_train }} on the training set
      and {{ rival_test }} on the test set. Which model do these results favor for new {{ cases }}, and why?
    options:
      one_test: {text: 'Model 1, because its test error is smaller.', feedback: Compare the two errors on the test set.}
      two_test: {text: 'Model 2, because its test error is smaller.', feedback: Compare the two errors on the test set.}
      two_train: {text: 'Model 2, because its training error is smaller.', feedback: 'More predictors lower the training error even when they only fit noise.'}
      one_small: {text: 'Model 1, because fewer predictors are better.', feedback: Further predictors may help or harm. The test set tells which.}
    answer: one_test if rmse < rival_test else two_test
solution_figures:
  errors_by_set:
    kind: bars
    labels: "['Model 1', 'Model 2']"
    y: '[[own_train, rival_train], [rmse, rival_test]]'
    groups: "['Training set', 'Test set']"
    y_label: RMSE
    alt: Model 2 has the smaller training error. Model {{ 1 if rmse < rival_test else 2 }} has the smaller test error.
examples:
  # The errors are 1, -1, 3 and -5, whose mean square is 9.
  - params: {b: [10, 2, -1], x1: [5, 6, 7, 8], x2: [1, 2, 3, 5], y: [20, 19, 24, 16], new: [5, 1], extra: [3, 2], rival_test: 4}
    answers: {predicted: 19, difference: 8, rmse: 3, better: one_test}
