title: Estimating from serial numbers
skills: [german-tank]
sections: [data8 10.3]
stories:
  - {things: taxis in a city}
  - {things: rental scooters in a fleet}
  - {things: runners in a race}
params:
  k: draw.integer(4, 7)
  top: draw.integer(150, 900)
  # On about half the papers the other numbers are small, so the estimate from the mean is impossible.
  reach: draw.choice([0.55, 1], weights=[3, 5])
  seen: draw.shuffle(concat([top], draw.sample(range(1, round(top * reach)), k - 1)))
require:
  - abs(by_mean - max(seen)) > 2
prompt: |
  The {{ things }} are numbered from 1 to an unknown $N$. You see {{ k }} of them, a random sample
  without replacement: {{ seen | series }}.
parts:
  by_mean:
    points: 2
    ask: >-
      The mean of all the numbers is $(N + 1)/2$. Set the sample mean equal to this, and solve for
      $N$.
    tolerance: {absolute: 0.3}
    answer: 2 * mean(seen) - 1
    mistakes:
      - name: twice the mean
        answer: 2 * mean(seen)
        feedback: 'Nearly: the numbers start at 1, not at 0.'
        credit: 0.5
      - name: the mean itself
        answer: mean(seen)
        feedback: That estimates the middle of the numbers, not the top.
  by_max:
    points: 2
    ask: >-
      The largest of $k$ numbers seen has the expected value $k(N + 1)/(k + 1)$. Use this to give
      an unbiased estimate of $N$.
    tolerance: {absolute: 0.3}
    answer: max(seen) * (k + 1) / k - 1
    mistakes:
      - name: sample maximum
        answer: max(seen)
        feedback: The largest number seen is never above $N$, so on average it is too small.
      - name: factor inverted
        answer: k * (max(seen) + 1) / (k + 1)
        feedback: >-
          The largest number seen stands for the expected value, not for $N$. Can $N$ be below it?
      - name: one not taken off
        answer: max(seen) * (k + 1) / k
        feedback: That estimates $N + 1$.
        credit: 0.5
  possible_one:
    kind: choice
    points: 0.5
    ask: Ignoring any fraction, could your estimate from the mean be the true $N$?
    options:
      fits:
        text: Yes, because it is above the largest number seen.
        feedback: That holds only when no number in the sample is above the estimate.
      too_low:
        text: No, because it is below the largest number seen.
        feedback: That holds only when a number in the sample is above the estimate.
    answer: fits if by_mean >= max(seen) else too_low
solution_figures:
  numbers:
    kind: dots
    values: seen
    mark: by_max
    x_label: Serial number
    alt: Dots at {{ sorted(seen) | series }}, and a line at {{ round(by_max) }}.
examples:
  - params: {k: 1, seen: [2089]}
    answers: {by_max: 4177}
