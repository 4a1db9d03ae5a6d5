title: What the axioms imply
skills: [axioms]
sections: [mit 1]
stories:
  - {first: a flight leaves on time, second: it arrives on time}
  - {first: a customer buys coffee, second: the customer buys a pastry}
  - {first: it rains on Saturday, second: it rains on Sunday}
params:
  p: draw.step(0.57, 0.9, 0.01)
  q: round(draw.step(1.05 - p, p - 0.05, 0.01), 2)
  # Each statement has a bound that must hold, or one that is a little too tight.
  ok: draw.integer(0, 1, 5)
  slack: draw.step(0.01, 0.04, 0.01, 5)
  edges: '[q, p, 1 - q, p - q, 1 - p]'
  bounds: round(edges + array([1, -1, 1, -1, 1]) * (2 * ok - 1) * slack, 2)
prompt: |
  Let $S$ be the event that {{ first }}, and $T$ the event that {{ second }}. All you know is that
  $P(S) = {{ p }}$ and $P(T) = {{ q }}$. Write $S^c$ for "not $S$".
parts:
  implied:
    kind: multi
    points: 2
    ask: Which statements must be true?
    options:
      both:
        text: $P(S \cap T) \le {{ bounds[0] }}$
        feedback: $S \cap T$ is a subset of $T$, so its probability can be as large as {{ q }}, but no larger.
      either:
        text: $P(S \cup T) \ge {{ bounds[1] }}$
        feedback: $S \cup T$ contains $S$, so its probability can be as small as {{ p }}, but no smaller.
      only_most:
        text: $P(S \cap T^c) \le {{ bounds[2] }}$
        feedback: $S \cap T^c$ is a subset of $T^c$, so its probability can be as large as {{ 1 - q }}, but no larger.
      only_least:
        text: $P(S \cap T^c) \ge {{ bounds[3] }}$
        feedback: $T$ covers at most {{ q }} of $S$, so what is left can be as small as {{ p - q }}, but no smaller.
      neither:
        text: $P(S^c \cap T^c) \le {{ bounds[4] }}$
        feedback: $S^c \cap T^c$ is a subset of $S^c$, so its probability can be as large as {{ 1 - p }}, but no larger.
    answer:
      both: ok[0] == 1
      either: ok[1] == 1
      only_most: ok[2] == 1
      only_least: ok[3] == 1
      neither: ok[4] == 1
  least:
    kind: probability
    points: 3
    ask: Find the smallest value that $P(S \cap T)$ could have.
    answer: p + q - 1
    mistakes:
      - name: independence assumed
        answer: p * q
        feedback: Nothing says that the events are independent. How large can $P(S \cup T)$ be?
      - name: largest for smallest
        answer: q
        feedback: That is the largest that the overlap could be.
      - name: taken as disjoint
        answer: 0
        feedback: With no overlap, what would $P(S \cup T)$ be?
solution_figures:
  most:
    kind: venn
    labels: ['S', 'T']
    regions: {'a': p - q, 'ab': q, 'b': 0, 'none': 1 - p}
    shade: ['ab']
    alt: With the most overlap, both happen with probability {{ q }}, only S with {{ p - q }}, only T with 0 and neither with {{ 1 - p }}.
  fewest:
    kind: venn
    labels: ['S', 'T']
    regions: {'a': 1 - q, 'ab': least, 'b': 1 - p, 'none': 0}
    shade: ['ab']
    alt: With the least overlap, both happen with probability {{ least }}, only S with {{ 1 - q }}, only T with {{ 1 - p }} and neither with 0.
