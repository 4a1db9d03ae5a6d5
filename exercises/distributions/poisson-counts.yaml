title: Counting events that come at random
skills: [poisson]
sections: [openintro 4.5, openstax 4.6, mit 17]
stories:
  - {setting: A help desk gets calls, event: call, base: 60, per: hour, units: minutes, span: period}
  - {setting: A weaving machine leaves flaws in its cloth, event: flaw, base: 100, per: 100 meters, units: meters, span: length}
  - {setting: A camera in a forest records visits by foxes, event: visit, base: 30, per: 30 days, units: days, span: period}
  - {setting: An old highway has potholes, event: pothole, base: 20, per: 20 kilometers, units: kilometers, span: section}
params:
  rate: draw.integer(3, 14)
  scales: draw.sample([0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 1.2, 1.5], 2)
  first: round(base * scales[0])
  second: round(base * scales[1])
  long: base * draw.integer(3, 24)
  k: max(1, round(rate * scales[0]) + draw.integer(-2, 3))
  cut: draw.integer(2, 4)
  words: draw.choice(['at most', 'fewer than', 'at least', 'more than'])
working:
  mean_first: rate * first / base
  mean_second: rate * second / base
  mean_long: rate * long / base
  upper: words in ['at least', 'more than']
  # The largest count on the low side of the cut, and what it becomes if the words are misread.
  last: cut if words in ['at most', 'more than'] else cut - 1
  misread: 2 * cut - 1 - last
  low_side: poisson_cdf(last, mean_second)
  top: min(max(ceil(mean_second + 3 * sqrt(mean_second)), 6), 17)
require:
  - mean_first <= 9 and exactly > 0.055
  - 0.05 < low_side < 0.95
prompt: |
  {{ setting }} at an average rate of {{ rate }} per {{ per }}. The {{ event }}s occur one at a time and
  independently, and the average rate does not change. Use a Poisson model.
parts:
  exactly:
    kind: probability
    points: 2
    ask: Find the probability of exactly {{ k | plural(event) }} in a {{ span }} of {{ first }} {{ units }}.
    answer: poisson_pmf(k, mean_first)
    mistakes:
      - name: rate not rescaled
        answer: poisson_pmf(k, rate)
        feedback: The mean of {{ rate }} is for {{ base }} {{ units }}. How many {{ event }}s do you expect in {{ first }} {{ units }}?
        credit: 0.25
      - name: cumulative for exact
        answer: poisson_cdf(k, mean_first)
        feedback: That is the probability of {{ k }} or fewer. The question asks about one count.
        credit: 0.25
  tail:
    kind: probability
    points: 3
    ask: Find the probability of {{ words }} {{ cut }} {{ event }}s in a {{ span }} of {{ second }} {{ units }}.
    answer: 1 - low_side if upper else low_side
    mistakes:
      - name: tail off by one
        answer: abs(int(upper) - poisson_cdf(misread, mean_second))
        feedback: Write down the counts that "{{ words }} {{ cut }}" includes. Is {{ cut }} itself one of them?
        credit: 0.5
      - name: rate not rescaled
        answer: abs(int(upper) - poisson_cdf(last, rate))
        feedback: The mean of {{ rate }} is for {{ base }} {{ units }}. First find the mean for {{ second }} {{ units }}.
        credit: 0.25
      - name: wrong tail
        answer: low_side if upper else 1 - low_side
        feedback: That is the probability of the opposite event.
        credit: 0.25
      - name: zero left out
        answer: abs(int(upper) - (low_side - poisson_pmf(0, mean_second)))
        when: poisson_pmf(0, mean_second) > 0.01
        feedback: The count can also be 0. Did your sum include that term?
        credit: 0.5
  spread:
    points: 2
    ask: Find the standard deviation of the number of {{ event }}s in a {{ span }} of {{ long | thousands }} {{ units }}.
    answer: sqrt(mean_long)
    mistakes:
      - name: mean as the SD
        answer: mean_long
        feedback: That is the mean. For a Poisson count it is the variance, not the SD, that equals the mean.
        credit: 0.25
      - name: rate not rescaled
        answer: sqrt(rate)
        feedback: That is the SD for {{ base }} {{ units }}. First find the mean for the longer {{ span }}.
        credit: 0.25
      - name: SD rescaled
        answer: sqrt(rate) * long / base
        feedback: The mean grows in proportion to the {{ span }}, but the SD does not. Rescale the mean first.
        credit: 0.25
  twice:
    kind: probability
    points: 0.5
    ask: >-
      Take two {{ span }}s of {{ first }} {{ units }} that do not overlap. Find the probability that each of them has exactly
      {{ k | plural(event) }}.
    answer: exactly ** 2
    mistakes:
      - name: only the total fixed
        answer: poisson_pmf(2 * k, 2 * mean_first)
        feedback: That is the probability of {{ 2 * k }} in all, which need not be split evenly between the two.
      - name: probabilities added
        answer: 2 * exactly
        feedback: Both events must happen. That is less likely than one of them alone.
solution_figures:
  counts:
    kind: bars
    labels: '[i for i in range(top + 1)]'
    y: >-
      [[poisson_pmf(i, mean_second) * int((i > last) != upper) for i in range(top + 1)],
       [poisson_pmf(i, mean_second) * int((i > last) == upper) for i in range(top + 1)]]
    groups: "['Other counts', 'Asked for']"
    stacked: true
    x_label: Number of {{ event }}s
    y_label: Probability
    alt: The Poisson probabilities for a mean of {{ mean_second }}. The bars for {{ words }} {{ cut }} are marked.
examples:
  # R: dpois(2, 3), 1 - ppois(2, 1.2) and sqrt(24).
  - params: {base: 60, rate: 6, first: 30, second: 12, long: 240, k: 2, cut: 3, words: at least}
    answers: {exactly: 0.2240418, tail: 0.1205129, spread: 4.898979, twice: 0.05019}
