title: The law of large numbers
skills: [large-numbers]
sections: [openstax 7.3, mit 15]
stories:
  - {trial: spin of a wheel, trials: spins, success: on red, successes: reds}
  - {trial: toss of a thumbtack, trials: tosses, success: point up, successes: point-up landings}
params:
  p: draw.step(0.3, 0.7, 0.05)
  first: draw.step(20, 60, 20)
  seen: round(first * p) + draw.choice([-1, 1]) * draw.integer(3, 5)
  more: draw.step(100, 600, 20)
  # Each statement has two wordings, of which one is true.
  say: draw.integer(0, 1, 6)
prompt: |
  Each {{ trial }} lands {{ success }} with probability {{ p }}, independently. The first
  {{ first }} {{ trials }} give {{ seen }} {{ successes }}.
parts:
  count:
    points: 3
    ask: >-
      There will be {{ more }} more {{ trials }}. Given the start, find the expected number of
      {{ successes }} in all {{ first + more }}.
    tolerance: {absolute: 0.5}
    answer: seen + p * more
    mistakes:
      - name: gambler's fallacy
        answer: p * (first + more)
        feedback: Later {{ trials }} do not make up for the start. They know nothing of it.
      - name: start projected
        answer: seen / first * (first + more)
        feedback: The probability is known to be {{ p }}, whatever the start was like.
  true_ones:
    kind: multi
    points: 2
    ask: Let the number of {{ trials }} grow. Which statements are true?
    show: 4
    options:
      near:
        text: The chance that the {{ 'proportion of ' ~ successes ~ ' is within 0.01' if say[0] else 'number of ' ~ successes ~ ' is within 10' }} of its expected value approaches 1.
        feedback: The law of large numbers is about the proportion. The count spreads out more and more.
      start:
        text: The first {{ first }} {{ trials }} matter less and less to the proportion, because later results {{ 'outnumber them' if say[1] else 'tend to lean the other way to make up for them' }}.
        feedback: Later {{ trials }} do not correct the start. Its effect on the proportion fades because we divide by more and more {{ trials }}.
      count_sd:
        text: The SD of the number of {{ successes }} becomes {{ 'larger' if say[2] else 'smaller' }} and {{ 'larger' if say[2] else 'smaller' }}.
        feedback: The SD of a count is $\sqrt{np(1 - p)}$, which grows with $n$.
      share_sd:
        text: The SD of the proportion of {{ successes }} approaches {{ 0 if say[3] else p * (1 - p) }}.
        feedback: The SD of a proportion is $\sqrt{p(1 - p)/n}$, which shrinks to 0.
      due:
        text: After a long stretch with no {{ successes }}, the chance of one on the next try is {{ 'equal to' if say[4] else 'greater than' }} {{ p }}.
        feedback: The {{ trials }} are independent, so the past does not change the next one's chance.
      exact:
        text: The chance that the proportion of {{ successes }} is exactly {{ p }} approaches {{ 0 if say[5] else 1 }}.
        feedback: Being near {{ p }} becomes likely. But there are more and more possible counts, so any single one becomes unlikely.
    answer:
      near: say[0] == 1
      start: say[1] == 1
      count_sd: say[2] == 1
      share_sd: say[3] == 1
      due: say[4] == 1
      exact: say[5] == 1
solution_figures:
  fading:
    kind: density
    x: '[first, first + more]'
    y: '[(seen + p * (x - first)) / x, p + 0 * x]'
    labels: "['Expected', 'Long run']"
    x_label: Number of {{ trials }}
    y_label: Proportion
    alt: The expected proportion starts at {{ seen / first }} and levels off toward a line at {{ p }}.
