title: Unions, intersections and differences
skills: [set-operations]
sections: [openstax 3.1, mit 1]
stories:
  - {device: A spinner has eight equal sectors}
  - {device: A bag holds eight balls}
  - {device: A raffle has eight tickets}
params:
  a: sorted(draw.sample(range(1, 9), draw.integer(3, 5)))
  b: sorted(draw.sample(range(1, 9), draw.integer(3, 5)))
  size: draw.integer(60, 200)
  step: draw.integer(3, 9)
  cut: draw.integer(20, size - 20)
working:
  joined: '[x for x in range(1, 9) if x in a or x in b]'
  shared: '[x for x in a if x in b]'
  only_a: '[x for x in a if x not in b]'
  only_b: '[x for x in b if x not in a]'
  outside: '[x for x in range(1, 9) if x not in a and x not in b]'
  in_a: isin(range(1, 9), a)
  in_b: isin(range(1, 9), b)
  names: "['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight']"
  multiples: size // step
  overlap: multiples - cut // step
require:
  - any(in_a & in_b) and any(in_a & ~in_b) and any(in_b & ~in_a) and any(~in_a & ~in_b)
prompt: |
  {{ device }}, numbered 1 to 8, and one is picked at random. Consider the events
  $S = \{ {{ a }} \}$ and $T = \{ {{ b }} \}$.
parts:
  union:
    kind: multi
    ask: Which outcomes are in $S \cup T$?
    shuffle: false
    options: &outcomes {one: '1', two: '2', three: '3', four: '4', five: '5', six: '6', seven: '7', eight: '8'}
    answer: '[name for name, inside in zip(names, in_a | in_b) if inside]'
    mistakes:
      - name: and for or
        answer: '[name for name, inside in zip(names, in_a & in_b) if inside]'
        feedback: Those are in both events. A union asks for less than that.
      - name: overlap left out
        answer: '[name for name, inside in zip(names, in_a != in_b) if inside]'
        feedback: In probability, "or" includes the case that both happen.
  common:
    kind: multi
    ask: Which outcomes are in $S \cap T$?
    shuffle: false
    options: *outcomes
    answer: '[name for name, inside in zip(names, in_a & in_b) if inside]'
    mistakes:
      - name: or for and
        answer: '[name for name, inside in zip(names, in_a | in_b) if inside]'
        feedback: Those are in at least one of the events. An intersection asks for more.
  difference:
    kind: multi
    ask: Which outcomes are in the set difference $S \setminus T$, also written $S - T$?
    shuffle: false
    options: *outcomes
    answer: '[name for name, inside in zip(names, in_a & ~in_b) if inside]'
    mistakes:
      - name: difference reversed
        answer: '[name for name, inside in zip(names, in_b & ~in_a) if inside]'
        feedback: Order matters in a difference. Which event do you start from?
  neither:
    kind: probability
    points: 0.5
    ask: Find the probability that neither $S$ nor $T$ happens.
    answer: 1 - len(union) / 8
    mistakes:
      - name: not both
        answer: 1 - len(common) / 8
        feedback: >-
          That is the chance that they do not both happen. "Neither" rules out each of them.
  larger:
    kind: count
    points: 3
    ask: >-
      In a second game, the outcomes are the whole numbers from 1 to {{ size }}. Let $U$ be the multiples of {{ step }}
      among them, and $V$ those above {{ cut }}. How many outcomes are in $U \cup V$?
    answer: multiples + size - cut - overlap
    mistakes:
      - name: overlap counted twice
        answer: multiples + size - cut
        feedback: Some outcomes are in both sets. A union holds each of them only once.
        credit: 0.25
      - name: and for or
        answer: overlap
        feedback: Those are in both sets. A union asks for less than that.
      - name: overlap left out
        answer: multiples + size - cut - 2 * overlap
        feedback: In probability, "or" includes the case that both happen.
        credit: 0.25
solution_figures:
  either:
    kind: venn
    labels: ['S', 'T']
    shade: ['a', 'ab', 'b']
    alt: Two overlapping circles. For the union, both are shaded.
  both:
    kind: venn
    labels: ['S', 'T']
    shade: ['ab']
    alt: Two overlapping circles. For the intersection, only the overlap is shaded.
  without:
    kind: venn
    labels: ['S', 'T']
    shade: ['a']
    alt: Two overlapping circles. For the difference, the part of S outside T is shaded.
examples:
  - params: {a: [2, 4, 6], b: [3, 6], size: 30, step: 4, cut: 20}
    answers: {common: six, difference: 'two, four', neither: 0.5, larger: 15}
