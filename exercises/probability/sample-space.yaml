title: What makes a sample space
skills: [sample-space]
sections: [openintro 3.1, openstax 3.1, ap 2.5, mit 1]
stories:
  - {setting: A player takes, trial: free throws, success: baskets, result: goes in or misses}
  - {setting: An inspector opens, trial: boxes, success: damaged boxes, result: is damaged or not}
  - {setting: A student answers, trial: true-or-false questions, success: right answers, result: is answered right or wrong}
  - {setting: A gardener plants, trial: seeds, success: seeds that sprout, result: sprouts or does not}
params:
  n: draw.integer(6, 15)
  k: draw.integer(2, n - 3)
  cut: draw.integer(2, n - 3)
  ends: draw.integer(0, 1, 2)
  ok: draw.integer(0, 1, 4)
  missing: draw.choice([true, false])
  doubled: draw.choice([true, false])
  later: draw.integer(3, 20)
prompt: |
  {{ setting }} {{ n }} {{ trial }}. Let $X$ be the number of {{ success }}.
parts:
  valid:
    kind: multi
    points: 2
    ask: Which of these lists could serve as the outcomes of a sample space?
    options:
      split:
        text: $X {{ '\\le' if ends[0] else '<' }} {{ k }}$; $X {{ '\\ge' if ends[1] else '>' }} {{ k }}$
        feedback: >-
          $X = {{ k }}$ is in {{ ['neither outcome', 'just one outcome, and so is every other value', 'both outcomes'][sum(ends)] }}.
      three:
        text: $X < {{ k }}$; $X = {{ k }}$; $X {{ '\\ge' if ok[0] else '>' }} {{ k + 1 }}$
        feedback: >-
          {% if ok[0] %}$X$ is a whole number, so nothing lies between {{ k }} and {{ k + 1 }}.{% else %}$X = {{ k + 1 }}$ is in no outcome.{% endif %}
      parity:
        text: $X = 0$; $X$ is {{ 'odd' if ok[1] else 'even' }}; $X$ is {{ 'even' if ok[1] else 'odd' }} and above 0
        feedback: >-
          {% if ok[1] %}Zero has its own outcome, and every other value is either odd or even.{% else %}Zero is even, so $X = 0$ is in two outcomes.{% endif %}
      extremes:
        text: $X = 0$; $0 < X {{ '<' if ok[2] else '\\le' }} {{ n }}$; $X = {{ n }}$
        feedback: >-
          {% if ok[2] %}Each value is in one outcome. Outcomes need not be equally likely.{% else %}$X = {{ n }}$ is in two outcomes.{% endif %}
      listed:
        text: $X = {{ 1 - ok[3] }}$; $X = {{ 2 - ok[3] }}$; and so on up to $X = {{ n }}$
        feedback: >-
          {% if ok[3] %}Each value from 0 to {{ n }} is listed once.{% else %}$X$ can be 0, which is in no outcome.{% endif %}
    answer:
      split: sum(ends) == 1
      three: ok[0] == 1
      parity: ok[1] == 1
      extremes: ok[2] == 1
      listed: ok[3] == 1
  fault:
    kind: choice
    points: 0.5
    ask: >-
      Judge this list: $X < {{ cut }}$; ${{ cut }} {{ '<' if missing else '\\le' }} X \le {{ cut + 2 }}$;
      $X {{ '\\ge' if doubled else '>' }} {{ cut + 2 }}$. An *overlap* is a value in two outcomes, and a
      *gap* is a value in none.
    shuffle: false
    options:
      overlap:
        text: It has an overlap but no gap.
        feedback: &edges Count the outcomes that hold $X = {{ cut }}$, and those that hold $X = {{ cut + 2 }}$.
      gap: {text: It has a gap but no overlap., feedback: *edges}
      both: {text: It has a gap and an overlap., feedback: *edges}
      sound: {text: It has no gap and no overlap., feedback: *edges}
    answer: (both if doubled else gap) if missing else (overlap if doubled else sound)
  detailed:
    kind: count
    points: 2
    ask: >-
      A more detailed sample space records, in order, whether each of the {{ n }} {{ trial }} {{ result }}. How
      many outcomes does it have?
    answer: 2 ** n
    mistakes:
      - name: values of the count
        answer: n + 1
        feedback: That is the number of values of $X$. Different orders now count as different outcomes.
      - name: choices added
        answer: 2 * n
        feedback: Each result can go with every list of the earlier ones, so the numbers multiply.
  paired:
    kind: count
    points: 2
    ask: >-
      The next day there is a new set of {{ later }} {{ trial }}, and $Y$ is the number of {{ success }} in that set. A third
      sample space records only the pair $(X, Y)$. How many outcomes does it have?
    answer: (n + 1) * (later + 1)
    mistakes:
      - name: zero left out
        answer: n * later
        feedback: What is the smallest value that each count can have?
        credit: 0.5
      - name: choices added
        answer: n + later + 2
        feedback: Each value of $X$ can go with every value of $Y$.
      - name: only the total recorded
        answer: n + later + 1
        feedback: That is the number of values of $X + Y$. The pairs (1, 2) and (2, 1) are different outcomes.
solution_figures:
  doubling:
    kind: tree
    branches: "[[i, '', [[j, '', [[h, ''] for h in ['Yes', 'No']]] for j in ['Yes', 'No']]] for i in ['Yes', 'No']]"
    alt: A tree for the first three {{ trial }}. Each branch splits in two, so there are 2, then 4, then 8 paths.
