title: A quantity spread evenly over a range
skills: [uniform]
sections: [openstax 5.2, mit 8]
stories:
  - {what: the time that a pizza takes to arrive, units: minutes, starts: [12, 28], widths: [14, 36], cases: deliveries, over: take longer than, under: take less than}
  - {what: the time that a ferry takes to cross a bay, units: minutes, starts: [30, 55], widths: [12, 28], cases: crossings, over: take longer than, under: take less than}
  - {what: the length of a board left over at a sawmill, units: centimeters, starts: [8, 30], widths: [25, 70], cases: leftover boards, over: are longer than, under: are shorter than}
  - {what: the amount of soup that a worn machine pours into a cup, units: milliliters, starts: [180, 230], widths: [20, 60], cases: cups, over: get more than, under: get less than}
params:
  a: draw.integer(starts[0], starts[1])
  b: a + draw.integer(widths[0], widths[1])
  ends: sorted(draw.sample(range(a + 1, b), 2))
  known: draw.integer(a + 2, b - 5)
  target: draw.integer(known + 1, b - 1)
  share: draw.choice([0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9])
  above: draw.choice([true, false])
working:
  width: b - a
  left: 1 - share if above else share
require:
  - ends[1] - ends[0] >= 3
prompt: |
  Let $X$ be {{ what }}, in {{ units }}. It has a continuous uniform distribution from {{ a }} to {{ b }}.
parts:
  between:
    kind: probability
    points: 2
    ask: Find $P({{ ends[0] }} < X < {{ ends[1] }})$.
    answer: (ends[1] - ends[0]) / width
    mistakes:
      - name: upper end as the width
        answer: (ends[1] - ends[0]) / b
        feedback: The range of $X$ does not start at 0. How wide is it?
        credit: 0.25
      - name: whole numbers counted
        answer: (ends[1] - ends[0] - 1) / (width + 1)
        feedback: $X$ can take any value in its range, not only whole numbers. Compare lengths.
      - name: lower limit ignored
        answer: (ends[1] - a) / width
        feedback: That is $P(X < {{ ends[1] }})$. It includes the values below {{ ends[0] }}.
  given:
    kind: probability
    points: 2
    ask: You learn that $X$ is more than {{ known }}. Given this, find the probability that it is more than {{ target }}.
    answer: (b - target) / (b - known)
    mistakes:
      - name: condition ignored
        answer: (b - target) / width
        feedback: That is the probability before you learned anything. Which values are still possible now?
        credit: 0.25
      - name: wrong side
        answer: (target - known) / (b - known)
        feedback: That is the conditional probability that $X$ is *less* than {{ target }}.
        credit: 0.5
  cutoff:
    points: 2
    ask: >-
      Find the value $k$ such that {{ share | percent }} of all {{ cases }} {{ over if above else under }} $k$ {{ units }}.
    answer: a + left * width
    tolerance: {absolute: 0.005 * width}
    mistakes:
      - name: wrong side
        answer: b - left * width
        feedback: Sketch the rectangle. Should the area of {{ share }} lie to the left of $k$, or to the right?
        credit: 0.5
      - name: lower end not added
        answer: left * width
        feedback: That is the distance from the lower end of the range to $k$.
        credit: 0.5
      - name: upper end as the width
        answer: left * b
        feedback: That would be right if the range started at 0.
  spread:
    ask: Find the standard deviation of $X$, in {{ units }}.
    answer: width / sqrt(12)
    mistakes:
      - name: variance as SD
        answer: width ** 2 / 12
        feedback: That is the variance. Its unit is the square of the unit of $X$.
        credit: 0.5
      - name: upper end as the width
        answer: b / sqrt(12)
        feedback: The spread depends on the width of the range, and this range does not start at 0.
        credit: 0.25
      - name: twelve outside the root
        answer: width / 12
        feedback: The square root covers the 12 as well.
        credit: 0.25
solution_figures:
  area:
    kind: density
    x: [a - 0.1 * width, b + 0.1 * width]
    y: where((x >= a) & (x <= b), 1 / width, 0)
    shade: ends
    x_label: '{{ units | capitalize }}'
    y_label: Density
    alt: A flat density from {{ a }} to {{ b }}, shaded from {{ ends[0] }} to {{ ends[1] }}.
examples:
  # 5/20; 4/16; 10 + 0.75·20; and 20/√12.
  - params: {a: 10, b: 30, ends: [12, 17], known: 14, target: 26, share: 0.25, above: true}
    answers: {between: 0.25, given: 0.25, cutoff: 25, spread: 5.7735}
