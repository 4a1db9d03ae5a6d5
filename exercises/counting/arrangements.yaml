title: Counting ordered lists
skills: [arrangements]
sections: [mit 4]
stories:
  - {who: A radio host, items: songs, item: song, lineup: playlist, special: by local bands}
  - {who: A festival director, items: short films, item: film, lineup: program, special: cartoons}
  - {who: A tour guide, items: places to visit, item: place, lineup: tour, special: museums}
  - {who: A fitness coach, items: exercises, item: exercise, lineup: workout, special: stretches}
params:
  n: draw.integer(9, 30)
  k: draw.integer(4, 6)
  m: draw.integer(3, min(9, n - 4))
  picks: draw.integer(4, 8)
working:
  middle: perm(n - 2, k - 2)
  no_repeat: perm(n, picks) / n ** picks
require:
  - no_repeat > 0.08
  - ends != together
prompt: |
  {{ who }} has {{ n }} different {{ items }}, and {{ m }} of them are {{ special }}. A {{ lineup }} is a
  list of {{ k }} of the {{ n }}, with no {{ item }} used twice. The same {{ k }} in another order make a
  different {{ lineup }}.
parts:
  lists:
    kind: count
    points: 2
    ask: How many different {{ lineup }}s are possible?
    answer: perm(n, k)
    mistakes:
      - name: repeats allowed
        answer: n ** k
        feedback: That lets one {{ item }} appear twice. After the first is chosen, how many are left for the second?
      - name: order ignored
        answer: comb(n, k)
        feedback: That counts the sets of {{ k }}. Here each set can be put in many orders, and each order counts.
        credit: 0.25
      - name: only the orders of one set
        answer: factorial(k)
        feedback: That counts the orders of {{ k }} that are already chosen. You must also choose them.
  ends:
    kind: count
    points: 2
    ask: >-
      How many {{ lineup }}s begin with one of the {{ m }} that are {{ special }}, and also end with one of them?
      The positions in between may hold any {{ item }} that is left.
    answer: perm(m, 2) * middle
    mistakes:
      - name: same item at both ends
        answer: m ** 2 * middle
        feedback: The {{ item }} at the beginning cannot be used again at the end.
        credit: 0.25
      - name: ends not taken out
        answer: perm(m, 2) * perm(n, k - 2)
        feedback: Once the two ends are filled, fewer than {{ n }} are left for the other positions.
        credit: 0.25
      - name: ends not ordered
        answer: comb(m, 2) * middle
        feedback: Swapping the first and the last {{ item }} gives a different {{ lineup }}.
        credit: 0.5
      - name: special items kept out of the middle
        answer: perm(m, 2) * perm(n - m, k - 2)
        feedback: Those that are {{ special }} may also stand in between, if they are not used at an end.
        credit: 0.5
  together:
    kind: count
    points: 2
    ask: >-
      Two of the {{ n }} are called A and B. Of all the {{ lineup }}s in part (a), how many have A and B next to
      each other, in either order?
    answer: 2 * (k - 1) * middle
    mistakes:
      - name: one order of the pair
        answer: (k - 1) * middle
        feedback: A can come just before B, or just after it.
        credit: 0.5
      - name: pair in one place
        answer: 2 * middle
        feedback: The pair does not have to come first. In how many places can it stand?
        credit: 0.25
      - name: pair anywhere
        answer: k * (k - 1) * middle
        feedback: That counts every {{ lineup }} that has both A and B, even when they are apart.
        credit: 0.25
  repeated:
    kind: probability
    points: 2
    ask: >-
      Now allow repeats. A computer makes {{ picks }} independent picks, and each pick is equally likely to be any
      of the {{ n }} {{ items }}. Find the probability that at least one {{ item }} is picked more than once.
    answer: 1 - no_repeat
    mistakes:
      - name: complement
        answer: no_repeat
        feedback: That is the probability that all the picks are different.
        credit: 0.5
      - name: sets over ordered lists
        answer: 1 - comb(n, picks) / n ** picks
        feedback: Your denominator counts ordered lists, so your numerator must count ordered lists too.
      - name: pairs added
        answer: comb(picks, 2) / n
        when: comb(picks, 2) < n
        feedback: >-
          Several pairs of picks can match at once, so adding over the pairs counts some outcomes twice.
          Try the opposite event.
examples:
  # 10·9·8·7, 4·3·8·7, 3·2·8·7 and 1 − 5040/10000.
  - params: {n: 10, k: 4, m: 4, picks: 4}
    answers: {lists: 5040, ends: 672, together: 336, repeated: 0.496}
