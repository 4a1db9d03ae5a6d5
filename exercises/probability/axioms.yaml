title: What the axioms imply
skills: [axioms]
stories:
  - {first: a flight leaves on time, second: it arrives on time}
  - {first: a customer buys coffee, second: the customer buys a pastry}
  - {first: it rains on Saturday, second: it rains on Sunday}
params:
  p: draw.step(0.55, 0.9, 0.01)
  q: round(draw.step(1.05 - p, p - 0.03, 0.01), 2)
prompt: |
  Let $A$ be the event that {{ first }}, and $B$ the event that {{ second }}. All you know is that
  $P(A) = {{ p }}$ and $P(B) = {{ q }}$.
parts:
  implied:
    kind: multi
    points: 2
    ask: Which statements must be true?
    show: 5
    options:
      complement:
        text: $P(A^c) = {{ 1 - p }}$
        feedback: $A$ and $A^c$ are disjoint and make up the whole space.
      at_most:
        text: $P(A \cap B) \le {{ q }}$
        feedback: $A \cap B$ is a subset of $B$.
      at_least:
        text: $P(A \cup B) \ge {{ p }}$
        feedback: $A$ is a subset of $A \cup B$.
      meet:
        text: $A$ and $B$ are not disjoint.
        feedback: Their probabilities add up to more than 1.
      added:
        text: $P(A \cup B) = P(A) + P(B)$
        feedback: Probabilities add only for disjoint events.
      multiplied:
        text: $P(A \cap B) = {{ p * q }}$
        feedback: That needs independence, which the axioms do not give.
      subset:
        text: $B$ is a subset of $A$.
        feedback: A subset has a smaller probability, but a smaller probability makes no subset.
      reversed:
        text: $P(A \cup B) \le {{ p }}$
        feedback: Adding outcomes to an event cannot make it less likely.
    answer: '[complement, at_most, at_least, meet]'
  least:
    kind: probability
    ask: Find the smallest value that $P(A \cap B)$ could have.
    answer: p + q - 1
    mistakes:
      - name: independence assumed
        answer: p * q
        feedback: Nothing says that the events are independent. How large can $P(A \cup B)$ be?
      - name: largest for smallest
        answer: q
        feedback: That is the largest that the overlap could be.
      - name: taken as disjoint
        answer: 0
        feedback: With no overlap, what would $P(A \cup B)$ be?
