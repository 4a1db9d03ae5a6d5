title: Two dice
skills: [equally-likely]
sections: [openintro 3.1, openstax 3.1, ap 2.4, data8 9.5, mit 1]
params:
  sides: draw.choice([6, 8, 10, 12, 20])
  faces: sorted(draw.sample(range(1, sides + 1), 2))
  total: draw.integer(4, 2 * sides - 2)
  top: draw.integer(2, sides - 1)
working:
  ways: sides - abs(total - sides - 1)
  sums: array(range(2, 2 * sides + 1))
prompt: |
  A board game uses two fair dice, one red and one blue. Each has {{ sides }} faces, numbered 1 to
  {{ sides }}. Both are rolled.
parts:
  pair:
    kind: probability
    ask: >-
      Find the probability that one die shows {{ faces[0] }} and the other shows {{ faces[1] }},
      in either order.
    answer: 2 / sides ** 2
    mistakes:
      - name: one order only
        answer: 1 / sides ** 2
        feedback: That fixes which die shows which number.
      - name: order ignored
        answer: 2 / (sides * (sides + 1))
        feedback: 'Unordered pairs are not equally likely: a double can come up in only one way.'
  sum_is:
    kind: probability
    points: 2
    ask: Find the probability that the two numbers add up to {{ total }}.
    answer: ways / sides ** 2
    mistakes:
      - name: sums equally likely
        answer: 1 / (2 * sides - 1)
        feedback: The possible sums are not equally likely. Count pairs (red, blue).
      - name: swapped pairs not counted
        answer: ceil(ways / 2) / sides ** 2
        feedback: Red 1 with blue 2 is not the same outcome as red 2 with blue 1.
  larger:
    kind: probability
    points: 2
    ask: Find the probability that neither die shows more than {{ top }}.
    answer: top ** 2 / sides ** 2
    mistakes:
      - name: one die only
        answer: top / sides
        feedback: That is the chance for one die. Both must stay that low.
      - name: strict for weak
        answer: (top - 1) ** 2 / sides ** 2
        feedback: A die that shows exactly {{ top }} does not show more than {{ top }}.
solution_figures:
  totals:
    kind: pmf
    x: sums
    y: (sides - abs(sums - sides - 1)) / sides ** 2
    x_label: Sum of the two dice
    alt: The bars rise in equal steps from a sum of 2 to a peak at {{ sides + 1 }}, and then fall. The bar at {{ total }} has height {{ sum_is | sig(4) }}.
examples:
  - params: {sides: 6, faces: [4, 5], total: 7, top: 3}
    answers: {pair: 0.05555555556}
