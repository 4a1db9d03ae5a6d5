title: Families of events
skills: [sigma-field]
sections: [mit 1]
params:
  order: draw.shuffle(range(1, 9))
  size: draw.integer(2, 3)
  a: sorted(order[:size])
  b: sorted(order[size:size + 2])
  c: sorted(order[size + 2:])
  second: sorted(order[:size + 2]) if draw.choice([true, false]) else b
  # Each candidate is a union of whole pieces, and about half then gain or lose one outcome.
  unions: draw.sample([[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1]], 5)
  moved: draw.integer(1, 8, 5) * draw.integer(0, 1, 5)
  pieces: '[where(isin(range(1, 9), each), 1, 0) for each in [a, b, c]]'
  inside: >-
    [abs(dot(u, pieces) - where(array(range(1, 9)) == odd, 1, 0)) for u, odd in zip(unions, moved)]
  set1: '[y for y in range(1, 9) if inside[0][y - 1]]'
  set2: '[y for y in range(1, 9) if inside[1][y - 1]]'
  set3: '[y for y in range(1, 9) if inside[2][y - 1]]'
  set4: '[y for y in range(1, 9) if inside[3][y - 1]]'
  set5: '[y for y in range(1, 9) if inside[4][y - 1]]'
  blocks: draw.integer(3, 16)
  x: draw.integer(2, 9)
  target: draw.choice(['single', 'closed', 'opened', 'half', 'ray'])
require:
  - len(unique([dot(row, 2 ** array(range(8))) for row in inside])) == 5
prompt: |
  An eight-sided die is rolled, so $\Omega = \{1, 2, \ldots, 8\}$. A *σ-field* is a family of subsets of
  $\Omega$ that contains $\Omega$ and is closed under complements and countable unions. Let
  $\mathcal F$ be the smallest σ-field that contains both $\{ {{ a }} \}$ and $\{ {{ second }} \}$.
parts:
  members:
    kind: multi
    points: 2
    ask: Which of these sets are in $\mathcal F$?
    options:
      one:
        text: $\{ {{ set1 }} \}$
        feedback: >-
          {% if moved[0] %}It separates {{ moved[0] }} from the rest of its piece.{% else %}It is made of whole pieces.{% endif %}
      two:
        text: $\{ {{ set2 }} \}$
        feedback: >-
          {% if moved[1] %}It separates {{ moved[1] }} from the rest of its piece.{% else %}It is made of whole pieces.{% endif %}
      three:
        text: $\{ {{ set3 }} \}$
        feedback: >-
          {% if moved[2] %}It separates {{ moved[2] }} from the rest of its piece.{% else %}It is made of whole pieces.{% endif %}
      four:
        text: $\{ {{ set4 }} \}$
        feedback: >-
          {% if moved[3] %}It separates {{ moved[3] }} from the rest of its piece.{% else %}It is made of whole pieces.{% endif %}
      five:
        text: $\{ {{ set5 }} \}$
        feedback: >-
          {% if moved[4] %}It separates {{ moved[4] }} from the rest of its piece.{% else %}It is made of whole pieces.{% endif %}
    answer:
      one: moved[0] == 0
      two: moved[1] == 0
      three: moved[2] == 0
      four: moved[3] == 0
      five: moved[4] == 0
  count:
    kind: count
    points: 3
    ask: >-
      The outcomes of a 20-sided die are split into {{ blocks }} non-empty groups that do not overlap.
      How many sets are in the smallest σ-field that contains every group?
    answer: 2 ** blocks
    mistakes:
      - name: unions left out
        answer: blocks + 2
        feedback: >-
          Besides the groups, $\emptyset$ and $\Omega$, every union of groups must be in the
          family.
      - name: empty set left out
        answer: 2 ** blocks - 1
        feedback: The complement of $\Omega$ must be in the family too.
  point:
    kind: choice
    ask: >-
      On the real line, take the smallest σ-field that contains every interval $(s, t)$ with finite ends.
      It also contains
      {% if target == 'single' %}$\{ {{ x }} \}${% elif target == 'closed' %}$[{{ x }}, {{ x + 3 }}]${% elif target == 'opened' %}$({{ x }}, {{ x + 3 }}]${% elif target == 'half' %}$[{{ x }}, {{ x + 3 }})${% else %}$({{ x }}, \infty)${% endif %}.
      Which of these, taken over $n = 1, 2, 3, \ldots$, equals that set?
    options:
      single:
        text: The intersection of the intervals $({{ x }} - 1/n, {{ x }} + 1/n)$
        feedback: Only {{ x }} is in all of these, so they give $\{ {{ x }} \}$.
      closed:
        text: The intersection of the intervals $({{ x }} - 1/n, {{ x + 3 }} + 1/n)$
        feedback: Both {{ x }} and {{ x + 3 }} are in all of these, so they give $[{{ x }}, {{ x + 3 }}]$.
      opened:
        text: The intersection of the intervals $({{ x }}, {{ x + 3 }} + 1/n)$
        feedback: All of these hold {{ x + 3 }} and none holds {{ x }}, so they give $({{ x }}, {{ x + 3 }}]$.
      half:
        text: The intersection of the intervals $({{ x }} - 1/n, {{ x + 3 }})$
        feedback: All of these hold {{ x }} and none holds {{ x + 3 }}, so they give $[{{ x }}, {{ x + 3 }})$.
      ray:
        text: The union of the intervals $({{ x }}, {{ x + 3 }} + n)$
        feedback: Each number above {{ x }} is in one of these, so they give $({{ x }}, \infty)$.
    answer: target
