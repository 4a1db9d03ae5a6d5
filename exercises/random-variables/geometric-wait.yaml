title: Waiting for the first success
skills: [geometric]
sections: [openintro 4.2, openstax 4.4, mit 6]
stories:
  - {who: A fundraiser visits homes until someone donates, trial: visit, success: brings a donation}
  - {who: A person fishing casts a line until a fish bites, trial: cast, success: gets a bite}
  - {who: A geologist drills wells until one finds water, trial: well, success: finds water}
params:
  p: draw.step(0.08, 0.42, 0.01)
  k: draw.integer(3, 6)
  m: draw.integer(3, 8)
working:
  values: array(range(1, 15))
  chances: (1 - p) ** (values - 1) * p
prompt: |
  {{ who }}. Each {{ trial }} {{ success }} with probability {{ p }}, independently. Let $X$ be the
  number of {{ trial }}s, counting the successful one.
parts:
  exactly:
    kind: probability
    points: 2
    ask: Find $P(X = {{ k }})$.
    answer: geometric_pmf(k, p)
    mistakes:
      - name: failures counted
        answer: geometric_pmf(k + 1, p)
        feedback: >-
          If the {{ k | ordinal }} {{ trial }} is the success, how many failures came before it?
        credit: 0.25
      - name: any position
        answer: binomial_pmf(1, k, p)
        feedback: The success must come last, so there is only one order.
  longer:
    kind: probability
    points: 2
    ask: Find the probability that more than {{ m }} {{ trial }}s are needed.
    answer: 1 - geometric_cdf(m, p)
    mistakes:
      - name: exponent off by one
        answer: (1 - p) ** (m - 1)
        feedback: That is $P(X \ge {{ m }})$. How many must fail for $X$ to exceed {{ m }}?
        credit: 0.25
      - name: wrong tail
        answer: geometric_cdf(m, p)
        feedback: That is the chance that {{ m }} are enough.
  average:
    ask: Find $E[X]$.
    answer: 1 / p
    mistakes:
      - name: failures counted
        answer: (1 - p) / p
        feedback: That is the expected number of failures. $X$ counts the success too.
        credit: 0.5
solution_figures:
  tail:
    kind: bars
    labels: values
    y: '[chances * (values <= m), chances * (values > m)]'
    groups: ['Not in the event', 'In the event']
    stacked: true
    x_label: Value of X (the bars go on forever)
    y_label: Probability
    alt: The first bar has height {{ p }}, and each later bar is {{ 1 - p }} times the one before. The bars after {{ m }} are dark.
examples:
  # Tossing a fair coin until the first head.
  - params: {p: 0.5, k: 3, m: 4}
    answers: {exactly: 0.125, longer: 0.0625, average: 2}
