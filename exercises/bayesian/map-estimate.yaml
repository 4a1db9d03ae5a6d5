title: Joint and marginal MAP estimates
skills: [map-estimate]
sections: [mit 14]
stories:
  - {first: a patient has an infection, second: the patient has an allergy, data: the test results}
  - {first: a pump is worn, second: a valve is leaking, data: the pressure readings}
  - {first: a car's battery is weak, second: its starter is worn, data: the mechanic's measurements}
params:
  # On half the papers, the largest cell lies in the row with the smaller total.
  disagree: draw.choice([true, false])
  peak: draw.integer(340, 440) if disagree else draw.integer(380, 680)
  beside: draw.integer(20, 480 - peak) if disagree else draw.integer(max(520 - peak, 30), min(300, 900 - peak))
  third: round((1000 - peak - beside) * draw.uniform(0.4 if disagree else 0.15, 0.48))
  rows: >-
    draw.shuffle([draw.shuffle([peak, beside]), draw.shuffle([third, 1000 - peak - beside - third])])
  post: array(rows).flatten() / 1000
  known: draw.integer(0, 1)
working:
  best: argmax(post)
  left: '[post[known], post[2 + known]]'
require:
  - len(unique(post)) == 4 and max(post) == peak / 1000
  - abs(left[0] - left[1]) > 0.01
prompt: |
  Let $\Theta_1 = 1$ if {{ first }}, and $\Theta_2 = 1$ if {{ second }}; each is 0 otherwise.
  Given {{ data }}, their joint posterior is this.

  {{ table(['$\\Theta_2 = 0$', '$\\Theta_2 = 1$'], [post[:2] | fixed(3), post[2:] | fixed(3)], ['$\\Theta_1 = 0$', '$\\Theta_1 = 1$']) }}
parts:
  joint:
    kind: choice
    ask: What is the MAP estimate of the pair $(\Theta_1, \Theta_2)$?
    shuffle: false
    options:
      neither:
        text: (0, 0)
        feedback: MAP picks the single most probable cell.
      second_only:
        text: (0, 1)
        feedback: MAP picks the single most probable cell.
      first_only:
        text: (1, 0)
        feedback: MAP picks the single most probable cell.
      both:
        text: (1, 1)
        feedback: MAP picks the single most probable cell.
    answer: '[neither, second_only, first_only, both][best]'
  margin:
    kind: table
    points: 3
    ask: Find the marginal posterior of $\Theta_1$.
    cells: probability
    rows: ['$P(\Theta_1 = 0 \mid \text{data})$', '$P(\Theta_1 = 1 \mid \text{data})$']
    answer: '[post[0] + post[1], post[2] + post[3]]'
    mistakes:
      - name: wrong axis
        answer: '[post[0] + post[2], post[1] + post[3]]'
        feedback: That is the posterior of $\Theta_2$.
      - name: largest cell for the sum
        answer: '[max(post[:2]), max(post[2:])]'
        feedback: To remove $\Theta_2$, add over its values; do not maximize.
  alone:
    kind: choice
    points: 0.5
    ask: What is the MAP estimate of $\Theta_1$ alone?
    shuffle: false
    options:
      zero:
        text: 0
        feedback: Use the marginal posterior. It need not agree with the best pair.
      one:
        text: 1
        feedback: Use the marginal posterior. It need not agree with the best pair.
    answer: one if margin[1] > margin[0] else zero
  updated:
    kind: probability
    points: 3
    ask: >-
      You now learn for certain that $\Theta_2 = {{ known }}$, and you update your MAP estimate of $\Theta_1$.
      Find the probability that the updated estimate is right.
    answer: max(left) / sum(left)
    mistakes:
      - name: not normalized
        answer: max(left)
        feedback: That is a share of the whole table. Which cells are still possible?
        credit: 0.25
      - name: chance of being wrong
        answer: min(left) / sum(left)
        feedback: That belongs to the less probable value of $\Theta_1$. Which value does MAP pick?
        credit: 0.5
      - name: news ignored
        answer: max(post[0] + post[1], post[2] + post[3])
        feedback: That is the probability before you learn $\Theta_2$.
solution_figures:
  totals:
    kind: bars
    labels: ['Θ₁ = 0', 'Θ₁ = 1']
    y: '[[post[0], post[2]], [post[1], post[3]]]'
    groups: ['Θ₂ = 0', 'Θ₂ = 1']
    stacked: true
    y_label: Posterior probability
    alt: The two cells of each row, stacked. The stacks have heights {{ margin | series }}.
examples:
  - params: {post: [0.26, 0.26, 0.21, 0.27], known: 0}
    answers: {joint: both, margin: [0.52, 0.48], alone: zero, updated: 26/47}
