title: Arrivals in time slots
skills: [bernoulli-process]
sections: [mit 16]
stories:
  - {place: A router, slot: time slot, first: video packet, second: audio packet, marked: damaged}
  - {place: A repair shop, slot: day, first: laptop, second: tablet, marked: under warranty}
  - {place: A small port, slot: day, first: cargo ship, second: tanker, marked: inspected}
  - {place: A help desk, slot: minute, first: phone call, second: chat request, marked: urgent}
params:
  p: draw.step(0.12, 0.48, 0.01)
  q: draw.step(0.1, 0.55, 0.01)
  k: draw.integer(3, 7)
  idle: draw.integer(3, 12)
  j: draw.integer(2, 4)
  t: j + draw.integer(2, 8)
  share: draw.step(0.15, 0.6, 0.05)
  span: draw.integer(4, 12)
  goal: draw.integer(8, 20)
require:
  - p != q
  - on_time > 0.02
prompt: |
  {{ place }} receives at most one {{ first }} and at most one {{ second }} per {{ slot }}. In each
  {{ slot }}, one {{ first }} arrives with probability {{ p }}, and one {{ second }} arrives with
  probability {{ q }}. The two kinds are independent, and so are different {{ slot }}s.
  The {{ slot }}s are numbered 1, 2, 3, and so on.
parts:
  wait:
    ask: >-
      For this part only, suppose that no {{ first }} arrives in {{ slot }}s 1 to {{ idle }}. Let $Y$ be the number of
      the {{ slot }} in which the {{ k | ordinal }} {{ first }} arrives. Find the expected value of $Y$, given this start.
    answer: idle + k / p
    points: 2.5
    mistakes:
      - name: 1/p for k/p
        answer: idle + 1 / p
        feedback: That is when the first one is expected. How many such waits come one after another?
        credit: 0.25
      - name: the empty start left out
        answer: k / p
        feedback: The process starts afresh after the empty {{ slot }}s, but $Y$ counts from {{ slot }} 1.
        credit: 0.5
      - name: kp for k/p
        answer: idle + k * p
        feedback: Multiplying by $p$ turns a time into a number of arrivals. Should a smaller $p$ make the wait shorter?
  on_time:
    kind: probability
    ask: Find the probability that the {{ j | ordinal }} {{ second }} arrives in {{ slot }} {{ t }}.
    answer: binomial_pmf(j - 1, t - 1, q) * q
    points: 2
    mistakes:
      - name: last slot not fixed
        answer: binomial_pmf(j, t, q)
        feedback: That allows the {{ j }} arrivals anywhere in {{ t }} {{ slot }}s. What must happen in the last one?
        credit: 0.25
      - name: one order only
        answer: q**j * (1 - q)**(t - j)
        feedback: That is the probability of one pattern. In how many ways can the earlier arrivals be placed?
        credit: 0.25
  none_marked:
    kind: probability
    ask: >-
      Each {{ first }} is {{ marked }} with probability {{ share }}, independently of everything else. Find the
      probability that no {{ first }} that is {{ marked }} arrives in the first {{ span }} {{ slot }}s.
    answer: (1 - p * share)**span
    points: 2
    mistakes:
      - name: an arrival in every slot
        answer: (1 - share)**span
        feedback: That assumes one {{ first }} in every {{ slot }}. First it must arrive, and then it must be {{ marked }}.
      - name: empty slots left out
        answer: (p * (1 - share))**span
        feedback: Remember that a {{ slot }} with no {{ first }} at all also has none that is {{ marked }}.
  busy:
    kind: probability
    ask: Call a {{ slot }} *busy* if anything arrives in it. Find the probability that a given {{ slot }} is busy.
    answer: p + q - p * q
    points: 2
    mistakes:
      - name: p + q
        answer: p + q
        feedback: Both kinds can arrive in the same {{ slot }}. How often does your sum count that case?
      - name: exactly one kind
        answer: p + q - 2 * p * q
        feedback: A {{ slot }} in which both kinds arrive is busy too.
        credit: 0.25
      - name: both kinds
        answer: p * q
        feedback: That is the probability that both kinds arrive. One is enough.
  busy_wait:
    ask: Find the expected number of {{ slot }}s up to and including the {{ goal | ordinal }} busy one.
    answer: goal / busy
    points: 0.5
    mistakes:
      - name: 1/p for k/p
        answer: 1 / busy
        feedback: That is the wait for one busy {{ slot }}, and you need {{ goal }}.
solution_figures:
  arrival:
    kind: pmf
    x: list(range(j, 21))
    y: '[binomial_pmf(j - 1, each - 1, q) * q for each in range(j, 21)]'
    x_label: Time of the {{ j | ordinal }} {{ second }}
    y_label: Probability
    alt: The probability that the {{ j | ordinal }} {{ second }} arrives at each time up to 20. At {{ t }} it is {{ on_time }}.
examples:
  # By hand: 4 + 3/0.25; 4 × 0.5^5; 0.9^4; 1 − 0.75 × 0.5; 10/0.625.
  - params: {p: 0.25, q: 0.5, k: 3, idle: 4, j: 2, t: 5, share: 0.4, span: 4, goal: 10}
    answers: {wait: 16, on_time: 0.125, none_marked: 0.6561, busy: 0.625, busy_wait: 16}
