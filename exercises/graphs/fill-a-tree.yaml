title: Completing a tree diagram
skills: [tree-venn]
sections: [openintro 3.2, openstax 3.5, ap 2.6]
stories:
  - {intro: A commuter takes the bus or the train to work, then: arrives late or on time, first: [Bus, Train], second: [Late, On time], event: the commuter is late}
  - {intro: A store gets an order online or by phone, then: the order is returned or kept, first: [Online, Phone], second: [Returned, Kept], event: the order is returned}
  - {intro: A soccer team plays at home or away, then: scores first or does not, first: [Home, Away], second: [Scores first, Does not], event: the team scores first}
params:
  p: draw.integer(22, 78) / 100
  a: draw.integer(8, 45) / 100
  b: draw.integer(8, 45) / 100
  path: round((1 - p) * b, 4)
require:
  - abs(a - b) > 0.05 and abs(p - 0.5) > 0.02
prompt: |
  {{ intro }}, and then {{ then }}. In the tree, a number on a branch is the probability of that step, given the
  steps before it. A number at the far right is the probability of the whole path. Letters stand for missing numbers.
figures:
  - kind: tree
    branches: >-
      [[first[0], p, [[second[0], a], [second[1], '(a)', '(b)']]],
      [first[1], 1 - p, [[second[0], '(c)', path], [second[1], '', '(d)']]]]
    alt: >-
      A tree. The first branches are {{ first[0] }}, with {{ p }}, and {{ first[1] }}, with {{ 1 - p }}. After {{ first[0] }},
      {{ second[0] }} has {{ a }}, and {{ second[1] }} has (a) and the path probability (b).
      After {{ first[1] }}, {{ second[0] }} has (c) and the path probability {{ path }}, and {{ second[1] }} has the path
      probability (d).
parts:
  fork:
    kind: probability
    ask: Find the branch probability marked (a).
    answer: 1 - a
    mistakes:
      - name: branch copied
        answer: a
        feedback: That is the other branch from the same point. What must the two add up to?
  whole:
    kind: probability
    points: 0.5
    ask: Find the path probability marked (b).
    answer: p * fork
    mistakes:
      - name: added along a branch
        answer: p + fork
        when: p < a
        feedback: A path needs both steps to happen, so it cannot be more likely than either step.
      - name: branch for path
        answer: fork
        feedback: That is only the second step. The path needs the first step too.
  back:
    kind: probability
    points: 2
    ask: Find the branch probability marked (c).
    answer: path / (1 - p)
    mistakes:
      - name: path for branch
        answer: path
        feedback: That is the whole path, which includes the chance of the first step.
      - name: multiplied again
        answer: path * (1 - p)
        feedback: The path's probability is already a product. Undo the multiplication.
      - name: subtracted along a branch
        answer: 1 - p - path
        feedback: Probabilities along a path are multiplied, so subtracting does not undo them.
  last:
    kind: probability
    points: 0.5
    ask: Find the path probability marked (d).
    answer: (1 - p) * (1 - back)
    mistakes:
      - name: two paths taken to add up to 1
        answer: 1 - path
        feedback: It is all four paths that add up to 1, and not only these two.
      - name: branch for path
        answer: 1 - back
        feedback: That is only the second step. The path needs the first step too.
  total:
    kind: probability
    points: 2.5
    ask: Find the probability that {{ event }}.
    answer: p * a + path
    mistakes:
      - name: branches added
        answer: a + b
        feedback: Those branches start from different points. Add the probabilities of whole paths.
      - name: added along a path
        answer: p + a + path
        when: p + a + path < 1
        feedback: Along one path, both steps must happen. Adding is only for separate paths.
      - name: one path only
        answer: p * a
        feedback: Two paths end in "{{ second[0] }}".
      - name: branches averaged
        answer: (a + b) / 2
        feedback: The two first steps are not equally likely, so their branches should not count equally.
examples:
  # Worked by hand: the paths are 0.18, 0.42, 0.04 and 0.36.
  - params: {p: 0.6, a: 0.3, b: 0.1}
    answers: {fork: 0.7, whole: 0.42, back: 0.1, last: 0.36, total: 0.22}
solution_figures:
  full:
    kind: tree
    branches: >-
      [[first[0], p, [[second[0], a, round(p * a, 4)], [second[1], 1 - a, round(p * (1 - a), 4)]]],
      [first[1], 1 - p, [[second[0], b, path], [second[1], 1 - b, round(last, 4)]]]]
    alt: The complete tree. Its paths have the probabilities {{ p * a }}, {{ p * (1 - a) }}, {{ path }} and {{ last }}.
