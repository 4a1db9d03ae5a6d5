title: Predicting a yes or a no
skills: [logistic]
sections: [openintro 9.5]
stories:
  - {cases: students, event: passes a driving test, y_name: pass, x_name: hours, x_is: hours of practice, span: [10, 60], direction: 1, flag: lessons, flag_is: took lessons, step: [5, 12]}
  - {cases: customers, event: renews a subscription, y_name: renew, x_name: idle, x_is: days since the last visit, span: [1, 60], direction: -1, flag: coupon, flag_is: got a coupon, step: [5, 14]}
  - {cases: patients, event: keeps an appointment, y_name: kept, x_name: wait, x_is: days of waiting, span: [2, 45], direction: -1, flag: reminder, flag_is: got a reminder, step: [4, 10]}
params:
  n: draw.integer(90, 150)
  x: draw.integer(span[0], span[1], n)
  marked: draw.integer(0, 1, n)
  y: >-
    1 * (draw.uniform(0, 1, n) < 1 / (1 + exp(draw.uniform(0, 0.8) - draw.uniform(0.7, 1.4) * marked
    - direction * draw.uniform(0.8, 1.4) * (x - mean(x)) / sd(x))))
  fit: 'glm_summary({x_name: x, flag: marked}, y)'
  b: fit.estimate
  x0: draw.integer(span[0], span[1])
  extra: draw.integer(step[0], step[1])
  goal: draw.choice([0.3, 0.4, 0.6, 0.7, 0.75])
  case: cases[:-1]
working:
  logit: b[0] + b[1] * x0 + b[2]
  goal_logit: log(goal / (1 - goal))
require:
  - b[2] > 0.3 and direction * b[1] > 0.02 and 0.2 < abs(logit) < 2.6
  - span[0] + 2 < threshold < span[1]
prompt: |
  A logistic regression on {{ n }} {{ cases }} models the probability $p$ that a {{ case }} {{ event }}. The variable `{{ x_name }}` is
  the number of {{ x_is }}. The variable `{{ flag }}` is 1 if the {{ case }} {{ flag_is }}, and 0 if not. The *odds* are $p/(1 - p)$.

  Here is part of R's summary of `glm({{ y_name }} ~ {{ x_name }} + {{ flag }}, family = binomial)`.

  ```
  Coefficients:
  {{ fit.table }}
  ```
parts:
  chance:
    kind: probability
    points: 4
    ask: Estimate $p$ for a {{ case }} who {{ flag_is }}, with {{ x0 }} {{ x_is }}.
    answer: 1 / (1 + exp(-logit))
    mistakes:
      - name: log-odds
        answer: logit
        when: 0 < logit < 1
        feedback: The equation gives the log of the odds. Turn that into a probability.
        credit: 0.25
      - name: odds
        answer: exp(logit)
        when: logit < 0
        feedback: Those are the odds, $p/(1 - p)$. One more step gives $p$.
        credit: 0.5
      - name: chance of the opposite
        answer: 1 / (1 + exp(logit))
        feedback: That is the probability that it does not happen. Check the sign in your exponent.
        credit: 0.5
      - name: indicator left out
        answer: 1 / (1 + exp(b[2] - logit))
        feedback: This {{ case }} {{ flag_is }}. What is `{{ flag }}` then?
        credit: 0.5
  ratio:
    points: 2
    ask: >-
      Two {{ cases }} have the same value of `{{ x_name }}`, but only the first {{ flag_is }}. Estimate the odds for the first divided by the
      odds for the second.
    answer: exp(b[2])
    mistakes:
      - name: b for exp(b)
        answer: b[2]
        feedback: That is the difference between the logs of the odds. What does it make the ratio of the odds?
      - name: turned into a probability
        answer: 1 / (1 + exp(-b[2]))
        feedback: A single coefficient does not give a probability. The question asks for a ratio of odds.
      - name: ratio upside down
        answer: exp(-b[2])
        feedback: That is the second over the first.
        credit: 0.5
  factor:
    points: 2
    ask: By what factor are the estimated odds multiplied when `{{ x_name }}` goes up by {{ extra }}, and `{{ flag }}` stays the same?
    answer: exp(extra * b[1])
    mistakes:
      - name: b for exp(b)
        answer: extra * b[1]
        feedback: That is what is added to the log of the odds.
        credit: 0.25
      - name: factor times the steps
        answer: extra * exp(b[1])
        feedback: Each step multiplies the odds again, so the factors are not added up.
        credit: 0.25
      - name: one step only
        answer: exp(b[1])
        feedback: That is the factor for going up by 1.
        credit: 0.25
  threshold:
    points: 2
    ask: When `{{ flag }}` is 0, at what value of `{{ x_name }}` is the estimated probability {{ goal }}? Do not round to a whole number.
    answer: (goal_logit - b[0]) / b[1]
    mistakes:
      - name: probability for log-odds
        answer: (goal - b[0]) / b[1]
        feedback: The equation gives the log of the odds, so turn the probability into log-odds first.
      - name: odds for log-odds
        answer: (goal / (1 - goal) - b[0]) / b[1]
        feedback: You have found the odds. The equation gives their natural logarithm.
        credit: 0.25
solution_figures:
  curves:
    kind: density
    x: span
    y: '[1 / (1 + exp(-b[0] - b[1] * x - b[2])), 1 / (1 + exp(-b[0] - b[1] * x))]'
    labels: "[flag + ' = 1', flag + ' = 0']"
    x_label: '{{ x_is | capitalize }}'
    y_label: Probability
    alt: Two {{ 'rising' if direction > 0 else 'falling' }} curves that stay between 0 and 1. The one for {{ flag }} = 1 is the higher.
examples:
  # From R: plogis(-2 + 0.05 * 40 + 0.8), exp(0.8), exp(0.5) and (qlogis(0.7) + 2) / 0.05.
  - params: {b: [-2, 0.05, 0.8], x0: 40, extra: 10, goal: 0.7}
    answers: {chance: 0.68997, ratio: 2.2255, factor: 1.6487, threshold: 56.946}
