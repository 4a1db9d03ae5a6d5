title: Drawing from a small group
skills: [hypergeometric]
sections: [openstax 4.5, mit 4]
stories:
  - {whole: A box holds, items: used phones, trait: have a weak battery, other: have a good battery, who: An inspector}
  - {whole: A pond holds, items: turtles, trait: carry a tag, other: have no tag, who: A biologist}
  - {whole: A jury pool has, items: people, trait: are retired, other: are not retired, who: A court clerk}
  - {whole: A folder holds, items: invoices, trait: contain an error, other: are correct, who: An auditor}
params:
  size: draw.integer(16, 40)
  marked: draw.integer(5, size // 2)
  n: draw.integer(5, 9)
  cut: draw.integer(1, 2)
  k: draw.integer(cut + 1, 4)
  upper: draw.choice([true, false])
  big: draw.integer(size - marked + 1, size - 2)
working:
  rest: size - marked
  chances: '[hypergeometric_pmf(i, n, marked, size) for i in range(min(n, marked) + 1)]'
  low_side: sum(chances[:cut + 1])
require:
  - n <= rest and exactly > 0.03
  - 0.04 < low_side < 0.96
prompt: |
  {{ whole }} {{ size }} {{ items }}, and {{ marked }} of them {{ trait }}. {{ who }} picks {{ n }} different
  {{ items }} at random. Let $X$ be the number of those picked that {{ trait }}.
parts:
  exactly:
    kind: probability
    points: 3
    ask: Find $P(X = {{ k }})$.
    answer: hypergeometric_pmf(k, n, marked, size)
    mistakes:
      - name: binomial
        answer: binomial_pmf(k, n, marked / size)
        feedback: >-
          The binomial formula needs the same chance on every pick. Here nothing is put back, so each pick changes
          what is left.
        credit: 0.25
      - name: other group's factor lost
        answer: comb(marked, k) / comb(size, n)
        feedback: You chose the {{ k }} that {{ trait }}. The rest of the sample must be chosen too.
        credit: 0.25
      - name: one order only
        answer: perm(marked, k) * perm(rest, n - k) / perm(size, n)
        feedback: That is the probability of one order of the picks. The {{ k }} can come anywhere among the {{ n }}.
        credit: 0.25
  tail:
    kind: probability
    points: 2
    ask: >-
      Find the probability that $X$ is {{ 'at least ' ~ (cut + 1) if upper else 'at most ' ~ cut }}.
    answer: 1 - low_side if upper else low_side
    mistakes:
      - name: binomial
        answer: abs(int(upper) - binomial_cdf(cut, n, marked / size))
        feedback: That would be right if each pick were put back before the next. These picks are all different.
        credit: 0.25
      - name: tail off by one
        answer: 1 - sum(chances[:cut + 2]) if upper else sum(chances[:cut])
        feedback: The event includes $X = {{ cut + 1 if upper else cut }}$ itself.
        credit: 0.5
      - name: wrong tail
        answer: low_side if upper else 1 - low_side
        feedback: That is the probability of the opposite event.
        credit: 0.25
  average:
    ask: Find the mean of $X$.
    answer: n * marked / size
    mistakes:
      - name: divided by the other group
        answer: n * marked / rest
        feedback: The share that {{ trait }} is out of all the {{ items }}, not out of the others.
      - name: share for count
        answer: marked / size
        feedback: That is the chance for one pick. There are {{ n }} picks.
  fewest:
    kind: count
    points: 0.5
    ask: Suppose instead that {{ big }} of the {{ size }} {{ items }} are picked. What is the smallest value that $X$ could then take?
    answer: big - rest
    mistakes:
      - name: zero taken as possible
        answer: 0
        feedback: Are there enough {{ items }} that {{ other }} to fill a sample of {{ big }}?
solution_figures:
  counts:
    kind: bars
    labels: '[i for i in range(len(chances))]'
    y: >-
      [[chances[i] * int((i > cut) != upper) for i in range(len(chances))],
       [chances[i] * int((i > cut) == upper) for i in range(len(chances))]]
    groups: "['Other values', 'Asked for']"
    stacked: true
    x_label: Value of X
    y_label: Probability
    alt: The probability of each value of X. The bars {{ 'above' if upper else 'from 0 to' }} {{ cut }} are marked.
examples:
  # Hearts in a hand of five cards. R: dhyper(2, 13, 39, 5) and phyper(1, 13, 39, 5).
  - params: {size: 52, marked: 13, n: 5, k: 2, cut: 1, upper: false, big: 45}
    answers: {exactly: 0.2742797, tail: 0.6329532, average: 1.25, fewest: 6}
