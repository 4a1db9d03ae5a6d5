title: Classifying by nearest neighbors
skills: [knn]
stories:
  - {things: wines, x_is: Acidity, y_is: Sweetness, classes: [red, white]}
  - {things: songs, x_is: Tempo, y_is: Loudness, classes: [folk, rock]}
params:
  points: draw.integer(0, 10, [7, 2])
  labels: draw.shuffle([classes[0]] * 3 + [classes[1]] * 3 + [draw.choice(classes)])
  new: draw.integer(2, 8, 2)
  k: draw.choice([3, 3, 5])
working:
  squares: sum((points - new) ** 2, 1)
  order: argsort(squares)
require:
  - len(unique(squares)) == 7 and min(squares) > 0
prompt: |
  Seven {{ things }} have been scored on two scales and labeled. A new one scores {{ new[0] }} for
  {{ x_is | lower }} and {{ new[1] }} for {{ y_is | lower }}. Use straight-line (Euclidean)
  distance on the scores as they stand.

  {{ table([x_is, y_is, 'Label'], zip(points.T[0], points.T[1], labels)) }}
parts:
  distance:
    ask: Find the distance from the new one to its {{ k | ordinal }} nearest neighbor.
    answer: sqrt(squares[order[k - 1]])
    mistakes:
      - name: no square root
        answer: squares[order[k - 1]]
        feedback: That is the squared distance.
        credit: 0.5
  nearest:
    kind: choice
    ask: How does the 1-nearest-neighbor rule classify it?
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
    ask: How does the {{ k }}-nearest-neighbors rule classify it?
    options:
      first:
        text: '{{ classes[0] | capitalize }}'
        feedback: 'Exactly {{ k }} neighbors vote: not just the nearest, and not all seven.'
      second:
        text: '{{ classes[1] | capitalize }}'
        feedback: 'Exactly {{ k }} neighbors vote: not just the nearest, and not all seven.'
    answer: first if knn(points, labels, new, k) == classes[0] else second
