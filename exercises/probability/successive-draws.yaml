title: One after another
skills: [multiplication-rule]
sections: [openintro 3.3, openstax 3.3, ap 2.6, data8 9.5, mit 2]
stories:
  - {holder: A drawer holds, things: batteries, first: charged, second: dead}
  - {holder: A box holds, things: chocolates, first: dark, second: white}
  - {holder: A pile holds, things: playing cards, first: red, second: black}
params:
  good: draw.integer(4, 24)
  other: draw.integer(4, 24)
working:
  n: good + other
prompt: |
  {{ holder }} {{ good + other }} {{ things }}, of which {{ good }} are {{ first }} and
  {{ other }} are {{ second }}. You take them out one at a time, at random, and put none back.
parts:
  second_given:
    kind: probability
    points: 2
    ask: Given that the first is {{ first }}, find the probability that the second is too.
    answer: (good - 1) / (n - 1)
    mistakes:
      - name: put back
        answer: good / n
        feedback: The first one is gone, so there are fewer to draw from.
      - name: total not reduced
        answer: (good - 1) / n
        feedback: How many {{ things }} are left in all?
      - name: only the total reduced
        answer: good / (n - 1)
        feedback: The one that is gone was {{ first }}.
  both:
    kind: probability
    points: 0.5
    ask: Find the probability that the first two are both {{ first }}.
    answer: good / n * second_given
    mistakes:
      - name: put back
        answer: (good / n) ** 2
        feedback: The second draw depends on the first.
  mixed:
    kind: probability
    points: 2
    ask: >-
      Find the probability that, of the first two, one is {{ first }} and the other {{ second }}.
    answer: 2 * good / n * other / (n - 1)
    mistakes:
      - name: one order only
        answer: good / n * other / (n - 1)
        feedback: The {{ first }} one could come first or second.
        credit: 0.5
      - name: put back
        answer: 2 * good * other / n ** 2
        feedback: After the first draw, there are fewer to draw from.
  run:
    kind: probability
    points: 2
    ask: Find the probability that the first three are all {{ second }}.
    answer: other / n * (other - 1) / (n - 1) * (other - 2) / (n - 2)
    mistakes:
      - name: put back
        answer: (other / n) ** 3
        feedback: Each draw changes what is left for the next one.
      - name: total not reduced
        answer: other * (other - 1) * (other - 2) / n ** 3
        feedback: How many {{ things }} are left in all before the second draw, and before the third?
        credit: 0.25
      - name: last draw only
        answer: (other - 2) / (n - 2)
        feedback: That takes it as given that the first two are {{ second }}.
solution_figures:
  paths:
    kind: tree
    branches:
      - [first.capitalize(), good / n, [[first.capitalize(), second_given], [second.capitalize(), other / (n - 1)]]]
      - [second.capitalize(), other / n, [[first.capitalize(), good / (n - 1)], [second.capitalize(), (other - 1) / (n - 1)]]]
    alt: >-
      A tree of the first two draws. The first is {{ first }} with probability {{ good }}/{{ n }}. The second is {{ first }} with
      probability {{ good - 1 }}/{{ n - 1 }} after that, and {{ good }}/{{ n - 1 }} otherwise.
examples:
  - params: {good: 13, other: 39}
    answers: {second_given: 0.2352941176, run: 703/1700}
  - params: {good: 4, other: 48}
    answers: {second_given: 0.05882352941}
