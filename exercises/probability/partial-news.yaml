title: What exactly were you told?
skills: [conditional, conditioning-puzzles, complement]
sections: [openintro 3.2, mit 3]
stories:
  - {setting: A gardener plants, items: seeds, item: seed, does: sprouts, do: sprout}
  - {setting: A student sends, items: job applications, item: application, does: gets a reply, do: get a reply}
  - {setting: A company drills, items: wells, item: well, does: finds water, do: find water}
params:
  n: draw.integer(3, 7)
  p: draw.step(0.12, 0.45, 0.01)
  k: draw.integer(1, n - 1)
  news: draw.choice(['other', 'exactly', 'not_all', 'none_else', 'only_one'], weights=[2, 1, 1, 1, 2])
working:
  nothing: (1 - p) ** n
  single: n * p * (1 - p) ** (n - 1)
  counts: array(range(n + 1))
require:
  - abs(k / n - p) > 0.03
prompt: |
  {{ setting }} {{ n }} {{ items }}, numbered 1 to {{ n }}. Each one {{ does }} with probability {{ p }},
  independently of the others. In each part, you know only what that part tells you.
parts:
  named:
    skills: [conditional, complement]
    kind: probability
    ask: You ask whether {{ item }} 1 {{ does }}, and the answer is yes. Find the probability that at least two of the {{ n }} {{ do }}.
    answer: at_least_one(p, n - 1)
    points: 2
    mistakes:
      - name: news ignored
        answer: 1 - nothing - single
        feedback: That is the chance before you hear anything. How many more are needed now?
      - name: exactly one more
        answer: (n - 1) * p * (1 - p) ** (n - 2)
        feedback: That is for exactly two in all. Three or more count too.
        credit: 0.25
  unnamed:
    skills: [conditional, conditioning-puzzles, complement]
    kind: probability
    ask: You ask whether at least one {{ item }} {{ does }}, and the answer is yes. Find the probability that at least two {{ do }}.
    answer: (1 - nothing - single) / (1 - nothing)
    points: 2
    mistakes:
      - name: taken as news of a named one
        answer: at_least_one(p, n - 1)
        feedback: This news does not say which one. It rules out only the case that none {{ does }}.
      - name: not normalized
        answer: 1 - nothing - single
        feedback: That is the chance before the news. Divide by the chance of what you were told.
        credit: 0.25
  which:
    skills: [conditional, conditioning-puzzles]
    kind: probability
    ask: You get the same news as in (b). Find the probability that {{ item }} 1 {{ does }}.
    answer: p / (1 - nothing)
    points: 2
    mistakes:
      - name: news ignored
        answer: p
        feedback: The {{ items }} are independent of each other, but this news is partly about {{ item }} 1.
      - name: exactly one assumed
        answer: 1 / n
        feedback: That would be right if you knew that exactly one {{ does }}.
  effect:
    skills: [conditioning-puzzles]
    kind: choice
    ask: |
      Suppose that you learn only that
      {% if news == 'other' %}
      {{ item }} {{ n }} {{ does }}.
      {% elif news == 'exactly' %}
      exactly {{ k }} of the {{ n }} {{ does if k == 1 else do }}.
      {% elif news == 'not_all' %}
      not all {{ n }} of them {{ do }}.
      {% elif news == 'none_else' %}
      at least one of {{ items }} 1 and 2 {{ does }}.
      {% else %}
      exactly one of the {{ n }} {{ does }}, and it is {{ item }} 2.
      {% endif %}
      What is now the probability that {{ item }} 1 {{ does }}?
    shuffle: false
    options:
      zero: {text: It is equal to 0., feedback: 'Does this news make it impossible that {{ item }} 1 {{ does }}?'}
      lower: {text: 'It is above 0 but below {{ p }}.', feedback: 'That needs news that is possible, but less likely, when {{ item }} 1 {{ does }}.'}
      same: {text: 'It is equal to {{ p }}.', feedback: 'That needs news that is independent of {{ item }} 1.'}
      higher: {text: 'It is above {{ p }} but below 1.', feedback: 'That needs news that is more likely when {{ item }} 1 {{ does }}.'}
    answer: >-
      same if news == 'other' else zero if news == 'only_one'
      else higher if news == 'none_else' or (news == 'exactly' and k / n > p) else lower
solution_figures:
  still_possible:
    kind: bars
    labels: counts
    y: '[binomial_pmf(counts, n, p) * kept for kept in [counts >= 2, counts == 1, counts == 0]]'
    groups: ['At least two', 'Exactly one', 'Ruled out']
    stacked: true
    x_label: Number that {{ do }}
    y_label: Probability
    alt: >-
      The bar at 0, of height {{ nothing | sig(3) }}, is ruled out. The bars from 2 on make up
      {{ unnamed | percent(1) }} of what is left.
examples:
  # Of the 8 results of three fair coins, 7 have a head and 4 have two or more.
  - params: {n: 3, p: 0.5, k: 1}
    answers: {named: 0.75, unnamed: 0.5714285714, which: 0.5714285714}
