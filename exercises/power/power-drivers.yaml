title: What makes a test more powerful?
skills: [power-drivers]
sections: [openintro 7.4, ap 3.8]
stories:
  - {who: A coach, question: a new warm-up changes the mean sprint time, items: runners}
  - {who: A nurse, question: a new bandage changes the mean healing time, items: patients}
  - {who: A store, question: a new layout changes the mean amount spent, items: shoppers}
params:
  goal: draw.choice(['power', 'miss'])
  up: draw.integer(0, 1, 4)
  n: draw.step(30, 90, 10)
  more: n + draw.step(30, 90, 10)
  gap: draw.integer(2, 5)
  # Each plan's sample size, level and effect: 0 is the smaller value and 1 the larger.
  plans: draw.shuffle([[0, 0, 0], [1, 1, 1]] + draw.sample([[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1]], 4))
  extreme: draw.choice(['highest', 'lowest'])
  betas: draw.shuffle([draw.step(0.06, 0.24, 0.01), draw.step(0.28, 0.47, 0.01)])
  lever: draw.choice(['sample size', 'significance level'])
  which: draw.choice(['larger', 'smaller'])
working:
  helps: "[(up[0] == 1) == (goal == 'power'), (up[1] == 1) == (goal == 'power'), (up[2] == 1) == (goal == 'power'), (up[3] == 0) == (goal == 'power')]"
  beta: min(betas) if which == 'larger' else max(betas)
prompt: |
  {{ who }} plans a study to test whether {{ question }}. Suppose that it really does, so that the null
  hypothesis is false.
parts:
  changes:
    kind: multi
    ask: >-
      Which changes would raise the {{ 'power of the test' if goal == 'power' else 'probability of a Type II error' }}?
      Take each by itself, with everything else the same.
    points: 3
    options:
      size:
        text: The study has {{ 'more' if up[0] else 'fewer' }} {{ items }} in its sample.
        feedback: A {{ 'larger' if up[0] else 'smaller' }} sample has a {{ 'smaller' if up[0] else 'larger' }} standard error, so a real effect stands out {{ 'more' if up[0] else 'less' }}.
      level:
        text: The significance level is {{ '0.10' if up[1] else '0.01' }} instead of 0.05.
        feedback: A {{ 'larger' if up[1] else 'smaller' }} significance level makes it {{ 'easier' if up[1] else 'harder' }} to reject, whether or not the null hypothesis is true.
      effect:
        text: The true mean is {{ 'farther from' if up[2] else 'closer to' }} the null value.
        feedback: A {{ 'larger' if up[2] else 'smaller' }} effect is {{ 'easier' if up[2] else 'harder' }} to tell from chance.
      noise:
        text: The {{ items }} vary {{ 'more' if up[3] else 'less' }} from one to another.
        feedback: With {{ 'more' if up[3] else 'less' }} variation, the standard error is {{ 'larger' if up[3] else 'smaller' }}, so a real effect stands out {{ 'less' if up[3] else 'more' }}.
    answer:
      size: helps[0]
      level: helps[1]
      effect: helps[2]
      noise: helps[3]
  plan:
    kind: choice
    ask: >-
      In these six cases, the standard deviation is the same. The effect is the distance of the true mean
      from the null value. Which case has the {{ extreme }} power?
    points: 1
    shuffle: false
    options:
      plan0: '$n = {{ [n, more][plans[0][0]] }}$, $\alpha = {{ [0.01, 0.05][plans[0][1]] }}$, effect {{ gap + 2 * plans[0][2] }}'
      plan1: '$n = {{ [n, more][plans[1][0]] }}$, $\alpha = {{ [0.01, 0.05][plans[1][1]] }}$, effect {{ gap + 2 * plans[1][2] }}'
      plan2: '$n = {{ [n, more][plans[2][0]] }}$, $\alpha = {{ [0.01, 0.05][plans[2][1]] }}$, effect {{ gap + 2 * plans[2][2] }}'
      plan3: '$n = {{ [n, more][plans[3][0]] }}$, $\alpha = {{ [0.01, 0.05][plans[3][1]] }}$, effect {{ gap + 2 * plans[3][2] }}'
      plan4: '$n = {{ [n, more][plans[4][0]] }}$, $\alpha = {{ [0.01, 0.05][plans[4][1]] }}$, effect {{ gap + 2 * plans[4][2] }}'
      plan5: '$n = {{ [n, more][plans[5][0]] }}$, $\alpha = {{ [0.01, 0.05][plans[5][1]] }}$, effect {{ gap + 2 * plans[5][2] }}'
    answer: "['plan0', 'plan1', 'plan2', 'plan3', 'plan4', 'plan5'][argmax([sum(each) * (1 if extreme == 'highest' else -1) for each in plans])]"
  power:
    kind: probability
    ask: >-
      Two other plans differ only in their {{ lever }}. Their probabilities of a Type II error are
      {{ betas[0] | fixed(2) }} and {{ betas[1] | fixed(2) }}, in no special order. Find the power of the plan with the {{ which }} {{ lever }}.
    answer: 1 - beta
    points: 2
    mistakes:
      - {name: the other plan, answer: 1 - (sum(betas) - beta), credit: 0.25, feedback: 'Does a {{ which }} {{ lever }} make it easier or harder to miss a real effect?'}
      - {name: beta for power, answer: beta, credit: 0.5, feedback: That is the chance of missing the effect. Power is the chance of detecting it.}
examples:
  - params: {betas: [0.4, 0.1], which: larger}
    answers: {power: 0.9}
