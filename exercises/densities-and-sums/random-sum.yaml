title: A total with a random number of terms
skills: [random-sum]
sections: [mit 13]
stories:
  - {count: the number of customers at a flower stall in a morning, term: the amount that one customer spends, total: the total spent, units: dollars, terms: customers, typical: [12, 40], other: At another stall, pool: people stop to look, act: buys something}
  - {count: the number of parcels loaded on a van, term: the weight of one parcel, total: the total weight, units: kilograms, terms: parcels, typical: [6, 22], other: For another van, pool: parcels are booked, act: arrives in time to be loaded}
  - {count: the number of calls that a help desk takes in a shift, term: the length of one call, total: the total time on calls, units: minutes, terms: calls, typical: [5, 16], other: At another help desk, pool: customers are invited to call, act: does so}
params:
  count_mean: draw.integer(12, 45)
  count_sd: draw.integer(2, count_mean // 4)
  mu: draw.integer(typical[0], typical[1])
  sigma: draw.integer(ceil(0.4 * mu), mu)
  known: count_mean + draw.choice([-5, -4, -3, 3, 4, 5, 6])
  trials: draw.integer(20, 70)
  p: draw.step(0.3, 0.85, 0.05)
working:
  from_terms: count_mean * sigma ** 2
  from_count: mu ** 2 * count_sd ** 2
  other_terms: trials * p * sigma ** 2
  other_count: mu ** 2 * trials * p * (1 - p)
require:
  - 0.15 < from_terms / from_count < 6
prompt: |
  Let $N$ be {{ count }}. It has mean {{ count_mean }} and standard deviation {{ count_sd }}.
  {{ term | capitalize }} has mean {{ mu }} {{ units }} and standard deviation {{ sigma }} {{ units }}.
  Call these values $X_1, X_2, \ldots$, one for each of the {{ terms }}. They all have the same distribution, and are
  independent of each other and of $N$.
  Let $T = X_1 + \cdots + X_N$ be {{ total }}.
parts:
  average:
    ask: Find $E[T]$, in {{ units }}.
    answer: count_mean * mu
    tolerance: {relative: 0.005}
    mistakes:
      - name: means added
        answer: count_mean + mu
        feedback: $N$ is not one of the terms. It says how many terms there are.
  fixed:
    ask: Find $\operatorname{Var}(T \mid N = {{ known }})$.
    answer: known * sigma ** 2
    mistakes:
      - name: one term multiplied
        answer: known ** 2 * sigma ** 2
        feedback: That is the variance of {{ known }} times a single value. Here {{ known }} independent values are added.
        credit: 0.25
      - name: SD for variance
        answer: known * sigma
        feedback: You were given a standard deviation. It is the variances that add.
        credit: 0.25
  spread:
    points: 3
    ask: Find $\operatorname{Var}(T)$.
    answer: from_terms + from_count
    mistakes:
      - name: count taken as fixed
        answer: from_terms
        feedback: That would be right if there were always {{ count_mean }} {{ terms }}. The total also varies because $N$ does.
        credit: 0.25
      - name: terms taken as fixed
        answer: from_count
        feedback: That would be right if every value were exactly {{ mu }}. The total varies even when $N$ is known.
        credit: 0.25
      - name: mean not squared
        answer: from_terms + mu * count_sd ** 2
        feedback: $E[T \mid N]$ is a constant times $N$. What does a constant factor do to a variance?
        credit: 0.5
      - name: SDs for variances
        answer: count_mean * sigma + mu ** 2 * count_sd
        feedback: You were given standard deviations, and the formula needs variances.
        credit: 0.5
      - name: roles swapped
        answer: mu * count_sd ** 2 + count_mean ** 2 * sigma ** 2
        feedback: You have swapped the roles of $N$ and $X$. Start from the mean and variance of $T$ given $N$.
        credit: 0.25
  binomial:
    points: 2
    ask: >-
      {{ other }}, {{ trials }} {{ pool }}, and each {{ act }} with probability {{ p }}, independently. This gives a new
      $N$, and all else stays the same. Find the *standard deviation* of {{ total }} there, in {{ units }}.
    answer: sqrt(other_terms + other_count)
    mistakes:
      - name: count taken as fixed
        answer: sqrt(other_terms)
        feedback: The number of {{ terms }} is still random. What is its distribution, and its variance?
        credit: 0.25
      - name: mean not squared
        answer: sqrt(other_terms + other_count / mu)
        feedback: $E[T \mid N]$ is a constant times $N$. What does a constant factor do to a variance?
        credit: 0.5
      - name: variance for SD
        answer: other_terms + other_count
        feedback: That is the variance.
        credit: 0.75
      - name: SDs added
        answer: sqrt(other_terms) + sqrt(other_count)
        feedback: Add the two variances first, and take the root last.
        credit: 0.5
solution_figures:
  sources:
    kind: bars
    labels: "['The terms vary', 'N varies']"
    y: [from_terms, from_count]
    y_label: Part of the variance
    alt: The varying terms add {{ from_terms }} to the variance, and the varying count adds {{ from_count }}.
examples:
  # 20·25 + 100·16. In the last part each of 40 terms has mean 5 and mean square 62.5, so variance 37.5.
  - params: {count_mean: 20, count_sd: 4, mu: 10, sigma: 5, known: 24, trials: 40, p: 0.5}
    answers: {average: 200, fixed: 600, spread: 2100, binomial: 38.73}
