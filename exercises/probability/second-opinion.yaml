title: A second opinion
skills: [bayes-rule, conditional, independence-kinds]
sections: [openintro 3.2, data8 18.2, mit 3]
stories:
  - {setting: A vet runs two tests for an infection on every cow, item: cow, state: is infected, haves: Infected cows, lacks: Healthy cows, checks: [Blood test, Milk test]}
  - {setting: A museum runs two tests for forgery on every old coin, item: coin, state: is fake, haves: Fake coins, lacks: Real coins, checks: [Weight test, Metal test]}
  - {setting: A city runs two tests for leaks on every water pipe, item: pipe, state: has a leak, haves: Leaking pipes, lacks: Good pipes, checks: [Sound test, Pressure test]}
params:
  prior: draw.step(0.03, 0.2, 0.01)
  hits: draw.step(0.7, 0.95, 0.01, 2)
  alarms: draw.step(0.06, 0.25, 0.01, 2)
  positive: draw.choice([true, false])
  change: draw.choice(['repeat', 'coin', 'agree', 'disagree', 'proof'], weights=[1, 1, 2, 2, 2])
working:
  if_so: hits[1] if positive else 1 - hits[1]
  if_not: alarms[1] if positive else 1 - alarms[1]
  first: prior * hits[0] + (1 - prior) * alarms[0]
  true_path: prior * hits[0] * if_so
  false_path: (1 - prior) * alarms[0] * if_not
prompt: |
  {{ setting }}. A {{ item }} picked at random {{ state }} with probability {{ prior }}. The table
  gives the probability of a positive result.

  {{ table(checks, [hits, alarms], [haves, lacks]) }}

  Among {{ haves | lower }}, the two results are independent. They are also independent among
  {{ lacks | lower }}.
parts:
  after_one:
    skills: [bayes-rule]
    kind: probability
    ask: A {{ item }}'s {{ checks[0] | lower }} is positive. Find the probability that it {{ state }}.
    answer: prior * hits[0] / first
    points: 3
    mistakes:
      - name: condition reversed
        answer: hits[0]
        feedback: That is the chance of the result given the truth. You are asked for the reverse.
      - name: prior ignored
        answer: hits[0] / (hits[0] + alarms[0])
        feedback: That treats the two kinds of {{ item }} as equally common.
        credit: 0.25
  after_two:
    skills: [bayes-rule, conditional]
    kind: probability
    ask: >-
      The same {{ item }}'s {{ checks[1] | lower }} is {{ 'positive' if positive else 'negative' }}.
      Given both results, find the probability that it {{ state }}.
    answer: after_one * if_so / (after_one * if_so + (1 - after_one) * if_not)
    points: 1.5
    mistakes:
      - name: first result forgotten
        answer: prior * if_so / (prior * if_so + (1 - prior) * if_not)
        feedback: That uses the second result alone. Start from what you knew after the first.
        credit: 0.25
      - name: not normalized
        answer: after_one * if_so
        feedback: That is one way to get the second result. Divide by the chance of both ways together.
        credit: 0.25
  both:
    skills: [conditional, independence-kinds]
    kind: probability
    ask: Another {{ item }} is picked at random. Find the probability that both of its tests are positive.
    answer: prior * prod(hits) + (1 - prior) * prod(alarms)
    points: 3
    mistakes:
      - name: independent overall
        answer: first * (prior * hits[1] + (1 - prior) * alarms[1])
        feedback: >-
          The results are independent within each kind of {{ item }}, but not overall. One positive
          result makes another more likely.
        credit: 0.25
      - name: false alarms left out
        answer: prior * prod(hits)
        feedback: '{{ lacks }} can also be positive twice.'
        credit: 0.25
  third:
    skills: [independence-kinds]
    kind: choice
    ask: |
      Go back to the {{ item }} in (a), before its second test. It is given a new test instead, which
      {% if change == 'repeat' %}
      always copies the result of the {{ checks[0] | lower }}. The new result is positive.
      {% else %}
      is independent of the first within each kind of {{ item }}. The new test is positive for
      {{ {'coin': 70, 'agree': 40, 'disagree': 60, 'proof': 30}[change] }}% of {{ haves | lower }} and
      {{ {'coin': 70, 'agree': 10, 'disagree': 80, 'proof': 0}[change] }}% of {{ lacks | lower }}.
      The new result is positive.
      {% endif %}
      What happens to the probability in (a)?
    shuffle: false
    options:
      falls: {text: It goes down from its old value., feedback: 'It falls only if this result is more likely among {{ lacks | lower }}.'}
      stays: {text: It stays at its old value., feedback: It stays only if this result is equally likely for both kinds.}
      rises: {text: 'It goes up, but not to 1.', feedback: 'That needs a result that is more likely among {{ haves | lower }}, but possible for both kinds.'}
      certain: {text: It goes all the way up to 1., feedback: 'That needs a result that {{ lacks | lower }} never give.'}
    answer: >-
      rises if change == 'agree' else falls if change == 'disagree'
      else certain if change == 'proof' else stays
solution_figures:
  paths:
    kind: tree
    branches: >-
      [[haves, prior, [['Positive', hits[0], prior * hits[0]], ['Negative', 1 - hits[0]]]],
      [lacks, 1 - prior, [['Positive', alarms[0], (1 - prior) * alarms[0]], ['Negative', 1 - alarms[0]]]]]
    alt: >-
      A tree of the truth and then the first result. The path to a true alarm has probability {{ prior * hits[0] }},
      and the path to a false alarm has {{ (1 - prior) * alarms[0] }}.
examples:
  # Odds of 1 to 9 are multiplied by 9, and then by 4.
  - params: {prior: 0.1, hits: [0.9, 0.8], alarms: [0.1, 0.2], positive: true}
    answers: {after_one: 0.5, after_two: 0.8, both: 0.09}
