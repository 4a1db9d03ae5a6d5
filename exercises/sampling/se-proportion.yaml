title: How precise is a proportion?
skills: [se-proportion, precision-drivers]
sections: [openintro 5.1, openstax 8.3, ap 3.2, data8 14.6]
stories:
  - {who: A researcher, items: posts on one social network, trait: were written by bots, low: 0.1, high: 0.35}
  - {who: A buyer, items: apples from one orchard, trait: are free of bruises, low: 0.62, high: 0.88}
  - {who: An auditor, items: invoices from last year, trait: were paid late, low: 0.08, high: 0.3}
  - {who: An ecologist, items: ash trees in one forest, trait: show signs of beetles, low: 0.15, high: 0.42}
params:
  n: round(80 * 10 ** draw.uniform(0, 1))    # 80 to 800, so that standard errors spread evenly
  successes: draw.binomial(n, draw.uniform(low, high))
  factor: draw.choice([3, 4, 5])
  planned: round(200 * 25 ** draw.uniform(0, 1), -1)
  m: round(150 * 10 ** draw.uniform(0, 1), -1)
  reported: round(draw.uniform(low, high), 2)
require:
  - min(successes, n - successes) >= 10
  - abs(successes / n - 0.5) > 0.08
prompt: |
  {{ who }} takes a simple random sample of {{ n }} {{ items }}, and finds that {{ successes }} of
  them {{ trait }}. The population is far larger than any sample considered here.
parts:
  p_hat:
    kind: probability
    ask: Estimate the proportion of all the {{ items }} that {{ trait }}.
    answer: successes / n
    mistakes:
      - name: the other group
        answer: 1 - successes / n
        feedback: That is the proportion of the others. Read again which ones are counted.
  se:
    ask: Find the standard error of that estimate, as a decimal.
    answer: proportion_se(p_hat, n)
    mistakes:
      - name: n outside the root
        answer: sqrt(p_hat * (1 - p_hat)) / n
        feedback: It is the variance that shrinks in proportion to $n$. How fast does the SD shrink?
        credit: 0.25
      - name: no square root
        answer: p_hat * (1 - p_hat) / n
        feedback: That is the variance of the estimate. A standard error is an SD.
        credit: 0.25
      - name: SD of one item
        answer: sqrt(p_hat * (1 - p_hat))
        feedback: That is the SD of a single yes or no. An average of {{ n }} varies less.
        credit: 0.25
      - name: SE of the count
        answer: sqrt(n * p_hat * (1 - p_hat))
        feedback: That is how much the count would vary. The estimate is a proportion.
        credit: 0.25
  needed:
    ask: >-
      If the proportion stayed the same, about what sample size would make the standard error
      $1/{{ factor }}$ of what it is now?
    answer: n * factor ** 2
    also:
      # The route that a student's own rounded standard error can take.
      - p_hat * (1 - p_hat) / (se / factor) ** 2
    mistakes:
      - name: not squared
        answer: n * factor
        feedback: That would divide the variance by {{ factor }}. What would it do to the standard error?
      - name: extra for total
        answer: n * factor ** 2 - n
        feedback: That is how many more are needed. The question asks for the whole sample.
        credit: 0.5
  worst:
    ask: >-
      A study of another population will use a sample of {{ planned | thousands }}, and nothing is known
      about the proportion there. What is the largest that its standard error could be?
    answer: proportion_se(0.5, planned)
    points: 2
    mistakes:
      - name: old proportion kept
        answer: proportion_se(p_hat, planned)
        feedback: The new proportion could be anything. Which value makes $p(1 - p)$ largest?
        credit: 0.25
      - name: n outside the root
        answer: 0.5 / planned
        feedback: The worst case is right. Check where $n$ stands in the formula.
        credit: 0.5
  se_reported:
    ask: >-
      An earlier study used a simple random sample of {{ m | thousands }}, and estimated the proportion as
      {{ reported | percent }}. Find the standard error of that estimate, as a decimal.
    answer: proportion_se(reported, m)
    points: 3
    mistakes:
      - name: no square root
        answer: reported * (1 - reported) / m
        feedback: That is the variance of the estimate. A standard error is an SD.
        credit: 0.25
      - name: count for sample size
        answer: proportion_se(reported, round(reported * m))
        feedback: The proportion is an average over the whole sample, so divide by its full size.
solution_figures:
  worst_case:
    kind: density
    x: '[0, 1]'
    y: sqrt(x * (1 - x) / planned)
    x_label: Proportion
    y_label: Standard error
    alt: >-
      For a sample of {{ planned }}, the standard error is 0 at the proportions 0 and 1, and is highest at
      0.5.
examples:
  - params: {n: 100, successes: 67, planned: 100}
    answers: {p_hat: 0.67, se: 0.04702127178, worst: 0.05}
  - params: {n: 1000, successes: 700, m: 400, reported: 0.2}
    answers: {se: 0.01449137675, se_reported: 0.02}
