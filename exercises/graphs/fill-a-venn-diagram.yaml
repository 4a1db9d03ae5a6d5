title: Completing a Venn diagram
skills: [tree-venn]
sections: [openintro 3.2, openstax 3.5, ap 2.7]
stories:
  - {who: students, sets: [Music, Sports, Drama], verb: take part in, items: [music, sports, drama]}
  - {who: households, sets: [Cat, Dog, Fish], verb: have, items: [a cat, a dog, a fish]}
  - {who: hotel guests, sets: [Gym, Pool, Spa], verb: use, items: [the gym, the pool, the spa]}
params:
  # The regions: first only, both, second only, neither.
  cells: '[draw.integer(20, 90), draw.integer(8, 45), draw.integer(20, 90), draw.integer(50, 140)]'
  n: sum(cells)
  # For three sets: a, b, c, ab, ac, bc, abc, none.
  three: concat(draw.integer(15, 60, 3), draw.integer(4, 25, 3), [draw.integer(2, 12), draw.integer(20, 70)])
  pair: draw.choice([[0, 1], [0, 2], [1, 2]])
  left_out: 3 - pair[0] - pair[1]
working:
  overlap: three[2 + pair[0] + pair[1]] + three[6]
  either: sum(three[:7]) - three[left_out]
prompt: |
  In a survey of {{ n }} {{ who }}, {{ cells[0] + cells[1] }} {{ verb }} {{ items[0] }}, {{ cells[2] + cells[1] }} {{ verb }}
  {{ items[1] }}, and {{ cells[1] }} {{ verb }} both. The first Venn diagram is for this survey. The second shows the
  counts from a different survey, of {{ sum(three) }} {{ who }}.
figures:
  - kind: venn
    labels: sets[:2]
    regions: "{'a': 'x', 'ab': cells[1], 'b': 'y', 'none': 'z'}"
    alt: >-
      The first diagram has two circles. The overlap holds {{ cells[1] }}. The rest of {{ sets[0] }} is x, the rest of
      {{ sets[1] }} is y, and the region outside both is z.
  - kind: venn
    labels: sets
    regions: >-
      {'a': three[0], 'b': three[1], 'c': three[2], 'ab': three[3], 'ac': three[4], 'bc': three[5], 'abc': three[6], 'none': three[7]}
    alt: >-
      The second diagram has three circles. {{ sets[0] }} alone holds {{ three[0] }}, {{ sets[1] }} alone {{ three[1] }}, and
      {{ sets[2] }} alone {{ three[2] }}. Only {{ sets[0] }} and {{ sets[1] }} holds {{ three[3] }}, only {{ sets[0] }} and {{ sets[2] }}
      {{ three[4] }}, and only {{ sets[1] }} and {{ sets[2] }} {{ three[5] }}. All three hold {{ three[6] }}, and {{ three[7] }} are outside.
parts:
  regions:
    kind: table
    cells: count
    points: 3
    ask: Find the missing counts in the first diagram.
    rows: ['$x$', '$y$', '$z$']
    answer: '[cells[0], cells[2], cells[3]]'
    mistakes:
      - name: overlap counted twice
        answer: '[cells[0] + cells[1], cells[2] + cells[1], cells[3] - cells[1]]'
        feedback: The {{ cells[1] }} in the overlap are part of both circles' totals. Count them only once.
  one:
    kind: probability
    points: 0.5
    ask: One of the {{ who }} in the first survey is picked at random. Find the probability of being in exactly one of the two circles.
    tolerance: {decimals: 3}
    answer: (regions[0] + regions[1]) / n
    mistakes:
      - name: overlap included
        answer: (regions[0] + regions[1] + cells[1]) / n
        feedback: '"Exactly one" leaves out those who are in both circles.'
  union:
    kind: probability
    points: 2
    ask: >-
      Now use the second diagram. What proportion of its {{ who }} {{ verb }} {{ items[pair[0]] }} or {{ items[pair[1]] }}
      (or both)?
    tolerance: {decimals: 3}
    answer: either / sum(three)
    mistakes:
      - name: overlap counted twice
        answer: (either + overlap) / sum(three)
        feedback: Adding the totals of the two circles counts their overlap twice.
        credit: 0.25
      - name: outside forgotten
        answer: either / sum(three[:7])
        feedback: The {{ who }} outside all the circles are part of the total too.
        credit: 0.25
  several:
    kind: count
    points: 1.5
    ask: >-
      In the second diagram, how many {{ who }} {{ verb }} {{ items[left_out] }} and also at least one of the other two?
    answer: sum(three[3:7]) - three[2 + pair[0] + pair[1]]
    mistakes:
      - name: center left out
        answer: sum(three[3:6]) - three[2 + pair[0] + pair[1]]
        feedback: '"At least one of the other two" includes those in all three circles.'
      - name: center counted twice
        answer: sum(three[3:7]) - three[2 + pair[0] + pair[1]] + three[6]
        feedback: The region in all three circles belongs to two overlaps. Count it only once.
examples:
  # Worked by hand, for surveys of 200 and 250.
  - params: {cells: [50, 20, 30, 100], three: [40, 50, 30, 20, 15, 10, 5, 80], pair: [0, 1]}
    answers: {regions: [50, 30, 100], one: 0.4, union: 0.56, several: 30}
solution_figures:
  filled:
    kind: venn
    labels: sets[:2]
    regions: "{'a': cells[0], 'ab': cells[1], 'b': cells[2], 'none': cells[3]}"
    shade: ['a', 'b']
    alt: The first diagram, filled in. The two regions in exactly one circle are shaded.
  joined:
    kind: venn
    labels: sets
    regions: >-
      {'a': three[0], 'b': three[1], 'c': three[2], 'ab': three[3], 'ac': three[4], 'bc': three[5], 'abc': three[6], 'none': three[7]}
    shade: "['ab', 'ac', 'bc', 'abc', ['a', 'b', 'c'][pair[0]], ['a', 'b', 'c'][pair[1]]]"
    alt: The second diagram, with the circles for {{ sets[pair[0]] }} and {{ sets[pair[1]] }} shaded.
