title: Trying until there are enough successes
skills: [negative-binomial]
sections: [openintro 4.4, mit 16]
stories:
  - {who: A researcher phones people, goal: have agreed to an interview, trial: call, success: ends in an agreement, win: agreement}
  - {who: A basketball player practices jump shots, goal: shots have gone in, trial: shot, success: goes in, win: basket}
  - {who: A potter fires bowls one at a time, goal: have come out perfect, trial: firing, success: gives a perfect bowl, win: perfect bowl}
  - {who: A diver opens farmed oysters, goal: pearls have been found, trial: oyster, success: holds a pearl, win: pearl}
params:
  p: draw.step(0.25, 0.7, 0.01)
  k: draw.integer(3, 6)
  n: k + draw.integer(3, 8)
  within: k + 2
  so_far: draw.integer(1, k - 2)
  done: so_far + draw.integer(1, 4)
  finish: done + k - so_far + draw.integer(1, 5)
  fixed_n: draw.integer(k + 2, k + 8)
working:
  q: 1 - p
  on_trial: '[comb(i - 1, k - 1) * p ** k * q ** (i - k) for i in range(k, k + 13)]'
  needed: k - so_far
  more: finish - done
require:
  - fixed_n != n and finish != n
  - min(exactly, soon, later, binomial) > 0.01
prompt: |
  {{ who }}, and stops as soon as {{ k }} {{ goal }}. Each {{ trial }} {{ success }} with probability {{ p }},
  independently of the others. Let $N$ be the total number of {{ trial }}s, including the last one.
parts:
  exactly:
    kind: probability
    points: 3
    ask: Find the probability that the {{ k | ordinal }} {{ win }} comes on the {{ n | ordinal }} {{ trial }}, which is $P(N = {{ n }})$.
    answer: comb(n - 1, k - 1) * p ** k * q ** (n - k)
    mistakes:
      - name: binomial coefficient
        answer: binomial_pmf(k, n, p)
        feedback: >-
          That lets the {{ k }} successes fall anywhere, even if the goal is reached earlier. What must happen on the
          last {{ trial }}?
        credit: 0.25
      - name: no coefficient
        answer: p ** k * q ** (n - k)
        feedback: That is the probability of one order of successes and failures. How many orders end in a success?
        credit: 0.25
      - name: last success left out
        answer: binomial_pmf(k - 1, n - 1, p)
        feedback: That covers the first {{ n - 1 }} {{ trial }}s. The last one must also be a success.
        credit: 0.5
      - name: trials entered as failures
        answer: comb(n + k - 1, k - 1) * p ** k * q ** n
        feedback: That is the probability of {{ n }} *failures* before the goal. R and SciPy count failures, not all the {{ trial }}s.
        credit: 0.5
  soon:
    kind: probability
    points: 2
    ask: Find the probability that at most {{ within }} {{ trial }}s are needed.
    answer: sum(on_trial[:3])
    mistakes:
      - name: one term only
        answer: on_trial[2]
        feedback: That is $P(N = {{ within }})$. The goal could also be reached sooner.
        credit: 0.25
      - name: last term left out
        answer: sum(on_trial[:2])
        feedback: '"At most {{ within }}" includes {{ within }} itself.'
        credit: 0.5
      - name: binomial for exactly k
        answer: binomial_pmf(k, within, p)
        feedback: That is the probability of exactly {{ k }} successes in {{ within }} tries. More would also reach the goal in time.
        credit: 0.25
  later:
    kind: probability
    points: 2
    ask: >-
      Suppose that the first {{ done }} {{ trial }}s bring exactly {{ so_far | plural(win) }}. Given this, find the
      probability that $N = {{ finish }}$.
    answer: comb(more - 1, needed - 1) * p ** needed * q ** (more - needed)
    mistakes:
      - name: condition ignored
        answer: comb(finish - 1, k - 1) * p ** k * q ** (finish - k)
        feedback: That ignores what has already happened. How many more successes are needed, and in how many more {{ trial }}s?
      - name: binomial coefficient
        answer: binomial_pmf(needed, more, p)
        feedback: The last {{ trial }} must still be a success, so only the others can change places.
        credit: 0.25
  binomial:
    kind: probability
    ask: >-
      On another day, the plan is for exactly {{ fixed_n }} {{ trial }}s, whatever happens. Find the probability of exactly
      {{ k }} {{ win }}s on that day.
    answer: binomial_pmf(k, fixed_n, p)
    mistakes:
      - name: negative binomial
        answer: comb(fixed_n - 1, k - 1) * p ** k * q ** (fixed_n - k)
        feedback: Now the number of {{ trial }}s is fixed. Does the last one have to be a success?
        credit: 0.25
solution_figures:
  waits:
    kind: bars
    labels: '[i for i in range(k, k + 13)]'
    y: '[[on_trial[i] * int(i >= 3) for i in range(13)], [on_trial[i] * int(i < 3) for i in range(13)]]'
    groups: "['Other values', 'Asked for']"
    stacked: true
    x_label: Value of N
    y_label: Probability
    alt: The probabilities of N from {{ k }} to {{ k + 12 }}. The first three bars are marked.
examples:
  # R: dnbinom(2, 4, 0.8), pnbinom(2, 4, 0.8), dnbinom(1, 2, 0.8) and dbinom(4, 5, 0.8).
  - params: {p: 0.8, k: 4, n: 6, so_far: 2, done: 4, finish: 7, fixed_n: 5}
    answers: {exactly: 0.16384, soon: 0.90112, later: 0.256, binomial: 0.4096}
