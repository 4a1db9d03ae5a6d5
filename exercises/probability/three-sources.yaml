title: Where did it come from?
skills: [total-probability, bayes-rule]
sections: [openintro 3.2, openstax 3.5, data8 18.1, mit 2]
stories:
  - {intro: A shop buys all its light bulbs from three factories, source: Factory, item: bulb, event: is defective}
  - {intro: A company sends all its packages with three carriers, source: Carrier, item: package, event: is late}
  - {intro: A nursery grows all its seedlings in three greenhouses, source: Greenhouse, item: seedling, event: has mold}
params:
  shares: (2 + draw.multinomial(14, draw.uniform(0.1, 3, 3))) / 20
  rates: draw.sample(range(2, 25), 3) / 100
working:
  paths: shares * rates
prompt: |
  {{ intro }}. The table gives each one's share of the total, and the probability that a
  {{ item }} from it {{ event }}.

  {{ table(['Share', 'Probability that it ' ~ event], zip(shares | percent, rates | fixed(2)), [source ~ ' A', source ~ ' B', source ~ ' C']) }}
parts:
  joint:
    kind: probability
    ask: >-
      Find the probability that a randomly chosen {{ item }} is from {{ source }} A and
      {{ event }}.
    answer: shares[0] * rates[0]
    points: 2
    mistakes:
      - name: conditional for joint
        answer: rates[0]
        feedback: That takes it as given that the {{ item }} is from {{ source }} A.
  overall:
    kind: probability
    ask: Find the probability that a randomly chosen {{ item }} {{ event }}.
    answer: joint + shares[1] * rates[1] + shares[2] * rates[2]
    mistakes:
      - name: unweighted mean
        answer: sum(rates) / 3
        feedback: The three do not have equal shares, so they should not count equally.
      - name: unweighted sum
        answer: sum(rates)
        feedback: Each of those probabilities applies only to its own share.
  posterior:
    kind: probability
    points: 0.5
    ask: A {{ item }} {{ event }}. Find the probability that it is from {{ source }} A.
    answer: joint / overall
    mistakes:
      - name: prior for posterior
        answer: shares[0]
        feedback: That is the chance before you learn that it {{ event }}.
      - name: likelihood for posterior
        answer: rates[0]
        feedback: That is the conditional probability the other way around.
      - name: shares ignored
        answer: rates[0] / sum(rates)
        feedback: That would be right if the three had equal shares.
  others:
    kind: probability
    ask: Another {{ item }} is known not to be from {{ source }} C. Find the probability that it {{ event }}.
    answer: dot(shares[:2], rates[:2]) / sum(shares[:2])
    points: 2
    mistakes:
      - name: not normalized
        answer: dot(shares[:2], rates[:2])
        feedback: That is a share of all {{ item }}s. Those from {{ source }} C are now ruled out.
        credit: 0.25
      - name: unweighted mean
        answer: sum(rates[:2]) / 2
        when: shares[0] != shares[1]
        feedback: The two do not have equal shares, so they should not count equally.
  narrowed:
    kind: probability
    points: 3
    ask: >-
      A third {{ item }} {{ event }}, and is known not to be from {{ source }} A. Find the probability that it is from
      {{ source }} B.
    answer: paths[1] / (paths[1] + paths[2])
    mistakes:
      - name: prior for posterior
        answer: shares[1] / (shares[1] + shares[2])
        feedback: That does not use the news that it {{ event }}.
      - name: shares ignored
        answer: rates[1] / (rates[1] + rates[2])
        when: shares[1] != shares[2]
        feedback: That would be right if the two had equal shares.
      - name: source not ruled out
        answer: paths[1] / sum(paths)
        feedback: Your denominator still includes {{ source }} A.
        credit: 0.5
solution_figures:
  sources:
    kind: tree
    branches: "[[name, shares[i], [['Yes', rates[i], paths[i]], ['No', 1 - rates[i]]]] for i, name in zip(range(3), ['A', 'B', 'C'])]"
    alt: A tree of the {{ source | lower }}, and then whether the {{ item }} {{ event }}. The three paths to yes have probabilities {{ paths | series }}.
examples:
  - params: {shares: [0.5, 0.3, 0.2], rates: [0.1, 0.2, 0.4]}
    answers: {posterior: 0.2631578947, others: 0.1375, narrowed: 3/7}
