title: Two ways for a test to be wrong
skills: [error-types]
sections: [openintro 7.4, openstax 9.2, ap 3.8]
stories:
  - {who: A water agency, actor: The agency, item: well, items: wells, usual: safe, other: polluted, acts: closes, passes: keeps using, otherwise: keeps using it}
  - {who: A water agency, actor: The agency, item: well, items: wells, usual: polluted, other: safe, acts: approves, passes: does not approve, otherwise: does not}
  - {who: A factory, actor: The factory, item: batch, items: batches, usual: good, other: faulty, acts: throws out, passes: ships, otherwise: ships it}
  - {who: A drug company, actor: The company, item: drug, items: drugs, usual: useless, other: helpful, acts: develops, passes: drops, otherwise: drops it}
params:
  alpha: draw.choice([0.01, 0.02, 0.025, 0.03, 0.04, 0.05, 0.08, 0.1])
  power: draw.step(0.55, 0.88, 0.01)
  gives_power: draw.choice([true, false])
  beta: round(1 - power, 2)
  outcomes: "[acts + ' a ' + usual + ' ' + item, passes + ' a ' + other + ' ' + item, acts + ' a ' + other + ' ' + item, passes + ' a ' + usual + ' ' + item]"
  asked: draw.sample([0, 1, 2, 3], 2)
  rest: draw.shuffle([each for each in range(4) if each not in asked])
  nulls: draw.step(200, 900, 50)
  reals: draw.step(50, 300, 10)
working:
  chances: '[alpha, beta, power, 1 - alpha]'
prompt: |
  {{ who }} runs a hypothesis test on each {{ item }}. The null hypothesis is that the {{ item }} is
  {{ usual }}, and the alternative is that it is {{ other }}. {{ actor }} {{ acts }} the {{ item }} if the test rejects
  the null hypothesis, and otherwise {{ otherwise }}. The significance level is {{ alpha }}.
  {% if gives_power %}
  The power of the test is {{ power }}.
  {% else %}
  The probability of a Type II error is {{ beta }}.
  {% endif %}
parts:
  names:
    kind: match
    ask: Name each outcome.
    rows: ['{{ actor }} {{ outcomes[asked[0]] }}', '{{ actor }} {{ outcomes[asked[1]] }}']
    options:
      first: {text: A Type I error, feedback: A Type I error rejects a null hypothesis that is true.}
      second: {text: A Type II error, feedback: A Type II error fails to reject a null hypothesis that is false.}
      found: {text: A correct rejection, feedback: This needs a false null hypothesis and a test that rejects it.}
      kept: {text: A correct failure to reject, feedback: This needs a true null hypothesis and a test that does not reject it.}
    answer: "[['first', 'second', 'found', 'kept'][each] for each in asked]"
    points: 2
  chance:
    kind: table
    cells: probability
    ask: Find the probability of each decision.
    rows:
      - 'Given a {{ other if rest[0] in [1, 2] else usual }} {{ item }}, {{ actor | lower }} {{ acts if rest[0] in [0, 2] else passes }} the {{ item }}'
      - 'Given a {{ other if rest[1] in [1, 2] else usual }} {{ item }}, {{ actor | lower }} {{ acts if rest[1] in [0, 2] else passes }} the {{ item }}'
    answer: '[chances[each] for each in rest]'
    tolerance: {absolute: 0.002}
    points: 3
    mistakes:
      - name: the two errors swapped
        answer: '[[beta, alpha, 1 - alpha, power][each] for each in rest]'
        feedback: First ask whether the null hypothesis is true here. The significance level applies only if it is.
      - name: beta as 1 − alpha
        answer: '[[alpha, 1 - alpha, alpha, 1 - alpha][each] for each in rest]'
        when: 1 in rest or 2 in rest
        feedback: The significance level says nothing about what happens when the null hypothesis is false.
  errors:
    ask: >-
      In one year, {{ actor | lower }} tests {{ nulls }} {{ usual }} {{ items }} and {{ reals }} {{ other }} ones. What is the expected
      number of wrong decisions, of both types together?
    answer: nulls * alpha + reals * beta
    tolerance: {absolute: 0.1}
    points: 3
    mistakes:
      - {name: the two errors swapped, answer: nulls * beta + reals * alpha, feedback: 'Which type of error can happen to a {{ usual }} {{ item }}?'}
      - {name: power for beta, answer: nulls * alpha + reals * power, credit: 0.25, feedback: The power is the chance of a right decision.}
      - {name: beta as 1 − alpha, answer: nulls * alpha + reals * (1 - alpha), feedback: 'The chances of the two errors do not add up to 1. They apply to different {{ items }}.'}
      - {name: both rates on everything, answer: (nulls + reals) * (alpha + beta), feedback: 'Each {{ item }} is open to only one type of error.'}
solution_figures:
  tree:
    kind: tree
    branches:
      - ['H₀ true', '', [['Reject', alpha, 'Type I error'], ['Do not reject', 1 - alpha, 'Correct']]]
      - ['H₀ false', '', [['Reject', power, 'Correct'], ['Do not reject', beta, 'Type II error']]]
    alt: A true null hypothesis is rejected with chance {{ alpha }}. A false one is rejected with chance {{ power }}.
examples:
  - params: {alpha: 0.05, power: 0.8, asked: [0, 3], rest: [1, 2], nulls: 900, reals: 100}
    answers: {chance: [0.2, 0.8], errors: 65}
