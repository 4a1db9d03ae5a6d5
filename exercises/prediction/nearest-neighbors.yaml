title: Classifying by nearest neighbors
skills: [knn]
sections: [data8 17.1]
stories:
  - {things: wines, x_is: Acidity, y_is: Sweetness, classes: [red, white]}
  - {things: songs, x_is: Tempo, y_is: Loudness, classes: [folk, rock]}
  - {things: apples, x_is: Firmness, y_is: Color, classes: [ripe, unripe]}
params:
  points: draw.integer(0, 20, [7, 2])
  new: draw.integer(4, 16, 2)
  k: draw.choice([3, 5])
  sides: draw.shuffle(classes)
  # How many of the other voters agree with the nearest. On half the papers it is outvoted.
  allies: draw.choice([draw.integer(0, (k - 3) // 2), draw.integer((k - 1) // 2, k - 2)])
  by_rank: >-
    [sides[0]] + draw.shuffle([sides[0]] * allies + [sides[1]] * (k - 1 - allies))
    + draw.shuffle([sides[i % 2] for i in range(7 - k)])
  labels: '[by_rank[rank] for rank in argsort(argsort(sum((points - new) ** 2, 1)))]'
  factor: draw.choice([3, 4, 5, 10])
working:
  stretched: sum(((points - new) * array([factor, 1])) ** 2, 1)
  squares: sum((points - new) ** 2, 1)
  order: argsort(squares)
  # The voters in an order that gives each label the shape that it has in the question's plot.
  voting: '[i for i in order[:k] if labels[i] == labels[0]] + [i for i in order[:k] if labels[i] != labels[0]]'
require:
  - len(unique(squares)) == 7 and min(squares) > 4
  - argmin(stretched) != order[0]
prompt: |
  Seven {{ things }} have been scored on two scales and labeled. A new one scores {{ new[0] }} for
  {{ x_is | lower }} and {{ new[1] }} for {{ y_is | lower }}. Use straight-line (Euclidean)
  distance on the scores as they stand.

  {{ table([x_is, y_is, 'Label'], zip(points.T[0], points.T[1], labels)) }}
figures:
  - kind: scatter
    x: concat(points.T[0], [new[0]])
    y: concat(points.T[1], [new[1]])
    groups: "[label.capitalize() for label in labels] + ['The new one']"
    same_scale: true
    x_label: '{{ x_is }}'
    y_label: '{{ y_is }}'
    alt: The seven {{ things }} of the table, with a shape for each label, and the new one at ({{ new }}).
parts:
  distance:
    kind: table
    points: 4
    ask: Find the distance from the new one to each of these neighbors.
    rows: [The nearest, 'The {{ k | ordinal }} nearest']
    answer: '[sqrt(squares[order[0]]), sqrt(squares[order[k - 1]])]'
    tolerance: {decimals: 2}
    mistakes:
      - name: no square root
        answer: '[squares[order[0]], squares[order[k - 1]]]'
        feedback: That is the squared distance.
        credit: 0.5
  nearest:
    kind: choice
    points: 0.5
    ask: How does the 1-nearest-neighbor rule classify it?
    shuffle: false
    options:
      first:
        text: '{{ classes[0] | capitalize }}'
        feedback: Find all seven distances, and take the label of the smallest.
      second:
        text: '{{ classes[1] | capitalize }}'
        feedback: Find all seven distances, and take the label of the smallest.
    answer: first if knn(points, labels, new, 1) == classes[0] else second
  vote:
    kind: choice
    points: 0.5
    ask: How does the {{ k }}-nearest-neighbors rule classify it?
    shuffle: false
    options:
      first:
        text: '{{ classes[0] | capitalize }}'
        feedback: 'Exactly {{ k }} neighbors vote: not just the nearest, and not all seven.'
      second:
        text: '{{ classes[1] | capitalize }}'
        feedback: 'Exactly {{ k }} neighbors vote: not just the nearest, and not all seven.'
    answer: first if knn(points, labels, new, k) == classes[0] else second
  rescaled:
    points: 3
    ask: >-
      Now {{ x_is | lower }} is scored in other units, which multiplies all eight of its scores by {{ factor }}. Find the
      distance from the new one to its nearest neighbor on these scales.
    answer: sqrt(min(stretched))
    tolerance: {decimals: 2}
    mistakes:
      - name: same neighbor kept
        answer: sqrt(stretched[order[0]])
        feedback: That is the distance to the old nearest neighbor. Is it still the nearest?
        credit: 0.5
      - name: whole distance scaled
        answer: factor * sqrt(min(squares))
        feedback: Only the differences in {{ x_is | lower }} are multiplied.
      - name: no square root
        answer: min(stretched)
        when: min(stretched) > 1
        feedback: That is the squared distance.
        credit: 0.5
solution_figures:
  voters:
    kind: scatter
    x: concat(points[voting].T[0], [new[0]], points[order[k:]].T[0])
    y: concat(points[voting].T[1], [new[1]], points[order[k:]].T[1])
    groups: "['Votes ' + labels[i] for i in voting] + ['The new one'] + ['Has no vote'] * (7 - k)"
    same_scale: true
    x_label: '{{ x_is }}'
    y_label: '{{ y_is }}'
    alt: The {{ k }} points nearest to the new one vote. {{ allies + 1 }} of them are {{ sides[0] }}.
examples:
  # The nearest three are at the ends of 3-4-5, 6-8-10 and 5-12-13 triangles.
  - params:
      points: [[3, 4], [6, 8], [5, 12], [0, 14], [15, 0], [16, 1], [17, 2]]
      new: [0, 0]
      k: 3
      factor: 5
    answers: {distance: [5, 13], rescaled: 14}
