title: At least one
skills: [complement]
sections: [openintro 3.1, openstax 3.3, ap 2.7, data8 9.5, mit 3]
stories:
  - {item: cereal box, items: cereal boxes, event: holds a prize}
  - {item: night, items: nights, event: has a power outage}
  - {item: package, items: packages, event: arrives damaged}
  - {item: oyster, items: oysters, event: holds a pearl}
params:
  p: draw.step(0.02, 0.16, 0.005)
  n: draw.integer(4, 15)
  goal: draw.choice([0.8, 0.9, 0.95, 0.99])
working:
  root: log(1 - goal) / log(1 - p)
  counts: array(range(min(n, 7) + 1))
require:
  - 0.1 < root % 1 < 0.9
prompt: |
  Each {{ item }} {{ event }} with probability {{ p }}, independently of the others. Consider
  {{ n }} {{ items }}.
parts:
  zero:
    points: 3
    kind: probability
    ask: Find the probability that none of them {{ event }}.
    answer: (1 - p) ** n
    mistakes:
      - name: chances added
        answer: max(1 - n * p, 0)
        feedback: The chances of independent events that must all happen are multiplied.
      - name: not all
        answer: 1 - p ** n
        feedback: That is the chance that not every one does. "None" is much stronger.
  some:
    kind: probability
    points: 0.5
    ask: Find the probability that at least one {{ event }}.
    answer: 1 - zero
    mistakes:
      - name: chances added
        answer: min(n * p, 1)
        feedback: Adding counts twice every case in which two or more do.
      - name: exactly one
        answer: n * p * (1 - p) ** (n - 1)
        feedback: That is the chance of exactly one. Two or more count too.
      - name: none for some
        answer: zero
        feedback: That is the opposite event.
  needed:
    points: 3
    kind: count
    ask: >-
      What is the smallest number of {{ items }} for which the probability that at least one
      {{ event }} is {{ goal }} or more?
    answer: ceil(root)
    mistakes:
      - name: rounded down
        answer: floor(root)
        feedback: With that many, the probability is still just short of {{ goal }}.
        credit: 0.5
      - name: chances added
        answer: ceil(goal / p)
        feedback: The probability does not grow by {{ p }} with each one.
solution_figures:
  how_many:
    kind: bars
    labels: counts
    y: '[binomial_pmf(counts, n, p) * (counts > 0), binomial_pmf(counts, n, p) * (counts == 0)]'
    groups: ['At least one', 'None']
    stacked: true
    x_label: How many of the {{ n }} {{ items }}
    y_label: Probability
    alt: The bar at 0 has height {{ zero | sig(4) }}. All the other bars together make up {{ some | sig(4) }}.
