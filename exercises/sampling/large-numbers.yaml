title: The law of large numbers
skills: [large-numbers]
stories:
  - {trial: spin of a wheel, trials: spins, success: red, successes: reds}
  - {trial: toss of a thumbtack, trials: tosses, success: point up, successes: point-up landings}
params:
  p: draw.step(0.3, 0.7, 0.05)
  first: draw.step(20, 60, 20)
  seen: round(first * p) + draw.choice([-1, 1]) * draw.integer(3, 5)
  more: draw.step(100, 600, 20)
prompt: |
  Each {{ trial }} comes out {{ success }} with probability {{ p }}, independently. The first
  {{ first }} {{ trials }} give {{ seen }} {{ successes }}.
parts:
  count:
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
      share:
        text: The chance that the proportion is within 0.01 of {{ p }} tends to 1.
        feedback: That is convergence in probability, which the weak law gives.
      swamped:
        text: The start is diluted by later results, not canceled by them.
        feedback: Its surplus or deficit stays in the count, but is divided by more and more.
      count_grows:
        text: The count tends to stray further from its expected value.
        feedback: Its SD grows like $\sqrt n$, although the proportion's shrinks.
      narrower:
        text: The SD of the proportion tends to 0.
        feedback: It is $\sqrt{p(1 - p)/n}$.
      due:
        text: Whichever result is behind becomes more likely for a while.
        feedback: Independent trials have no memory.
      exact:
        text: The chance that the proportion is exactly {{ p }} tends to 1.
        feedback: Being near becomes likely. Being exactly there becomes less so.
      steady:
        text: Each further {{ trial }} brings the proportion closer to {{ p }}.
        feedback: It wanders both ways on its way in.
      moments:
        text: Whenever random variables converge in probability, their expected values converge too.
        feedback: A huge value with a tiny chance can keep the expected values away.
    answer: '[share, swamped, count_grows, narrower]'
