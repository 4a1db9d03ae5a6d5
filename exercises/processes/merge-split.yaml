title: Merging and splitting streams of arrivals
skills: [merge-split]
sections: [mit 18]
stories:
  - {place: a toll booth, kinds: [car, truck, motorcycle], any_one: vehicle, marked: from another state}
  - {place: a help desk, kinds: [phone call, chat request, web form], any_one: request, marked: urgent}
  - {place: a bird feeder, kinds: [sparrow, cardinal, woodpecker], any_one: bird, marked: wearing a leg band}
  - {place: a restaurant kitchen, kinds: [table order, takeout order, delivery order], any_one: order, marked: vegetarian}
params:
  gaps: '[draw.integer(2, 8), draw.integer(6, 20), draw.integer(12, 40)]'
  order: draw.shuffle([0, 1, 2])
  u: order[0]
  v: order[1]
  w: order[2]
  share: draw.step(0.1, 0.45, 0.05)
  span: draw.step(10, 60, 5)
  n: draw.integer(4, 7)
  k: draw.integer(2, n - 2)
working:
  rates: 1 / array(gaps)
  marked_mean: share * span / gaps[w]
require:
  - gaps[0] < gaps[1] < gaps[2]
  - 0.15 < marked_mean < 2.5
  - binomial_pmf(k, n, race) > 0.02
prompt: |
  {{ kinds[0] | capitalize }}s, {{ kinds[1] }}s and {{ kinds[2] }}s arrive at {{ place }} as three independent Poisson
  processes. The table gives the mean gap between arrivals of the same kind.

  {{ table(['Kind', 'Mean gap (minutes)'], zip(kinds, gaps)) }}
parts:
  merged_gap:
    ask: Find the mean time from one {{ any_one }} of any kind to the next, in minutes.
    answer: 1 / sum(rates)
    unit: minutes
    points: 3
    mistakes:
      - name: mean gaps added
        answer: sum(gaps)
        feedback: More streams should make the gaps shorter. Which quantities add when streams merge?
      - name: mean gaps averaged
        answer: mean(gaps)
        feedback: The merged stream is busier than each of its parts. Work with arrivals per minute.
      - name: rate for gap
        answer: sum(rates)
        feedback: That is the number of arrivals per minute. You need the minutes per arrival.
        credit: 0.5
  some_marked:
    kind: probability
    ask: >-
      Each {{ kinds[w] }} is {{ marked }} with probability {{ share }}, independently of everything else. Find the
      probability that at least one {{ kinds[w] }} that is {{ marked }} arrives in the next {{ span }} minutes.
    answer: 1 - exp(-marked_mean)
    points: 3
    mistakes:
      - name: rate not split
        answer: 1 - exp(-span / gaps[w])
        feedback: That counts every {{ kinds[w] }}. At what rate do those that are {{ marked }} arrive?
      - name: probability split, not rate
        answer: share * (1 - exp(-span / gaps[w]))
        feedback: That looks only at the first {{ kinds[w] }}, but several may arrive. Apply the {{ share }} to the rate.
      - name: none for at least one
        answer: exp(-marked_mean)
        feedback: That is the probability that none arrives.
        credit: 0.5
  race:
    kind: probability
    ask: Find the probability that the next {{ kinds[u] }} arrives before the next {{ kinds[v] }}.
    answer: rates[u] / (rates[u] + rates[v])
    points: 3
    mistakes:
      - name: one half
        answer: 0.5
        feedback: There are two outcomes, but they are not equally likely. Which kind arrives more often?
      - name: gaps for rates
        answer: gaps[u] / (gaps[u] + gaps[v])
        feedback: A long mean gap makes a kind less likely to come first. Compare the rates.
        credit: 0.25
      - name: first of all three
        answer: rates[u] / sum(rates)
        feedback: That is the probability of coming first of all three kinds. Do the {{ kinds[w] }}s matter here?
        credit: 0.5
  several:
    kind: probability
    ask: >-
      Ignore the {{ kinds[w] }}s. Find the probability that exactly {{ k }} of the next {{ n }} other
      {{ any_one }}s are {{ kinds[u] }}s.
    answer: binomial_pmf(k, n, race)
    points: 1
    mistakes:
      - name: one order only
        answer: race**k * (1 - race)**(n - k)
        feedback: That is the probability of one order of arrival. How many orders are there?
        credit: 0.25
solution_figures:
  per_hour:
    kind: bars
    labels: kinds
    y: 60 * rates
    y_label: Arrivals per hour
    alt: The three rates per hour are {{ 60 * rates }}. The kind with the shortest gap has the tallest bar.
examples:
  # By hand, per hour: 20 + 10 + 5 arrivals; 1 − exp(−1); 20/30; 6 × (2/3)² × (1/3)².
  - params: {gaps: [3, 6, 12], order: [0, 1, 2], share: 0.2, span: 60, n: 4, k: 2}
    answers: {merged_gap: 60/35, some_marked: 0.63212, race: 2/3, several: 8/27}
