title: What makes a sample space
skills: [sample-space]
stories:
  - {setting: A player takes, trial: free throws, success: baskets}
  - {setting: An inspector opens, trial: cartons, success: damaged cartons}
  - {setting: A student answers, trial: true-or-false questions, success: right answers}
  - {setting: A gardener plants, trial: seeds, success: seeds that sprout}
params:
  n: draw.integer(5, 12)
  k: draw.integer(2, n - 2)
  flaw: draw.choice(['overlap', 'gap', 'sound'])
prompt: |
  {{ setting }} {{ n }} {{ trial }}. Let $X$ be the number of {{ success }}.
parts:
  valid:
    kind: multi
    ask: Which of these lists could serve as the outcomes of a sample space?
    show: 4
    options:
      split:
        text: $X \le {{ k }}$; $X > {{ k }}$
        feedback: Every value of $X$ is in exactly one of the two.
      three:
        text: $X < {{ k }}$; $X = {{ k }}$; $X > {{ k }}$
        feedback: Every value of $X$ is in exactly one of the three.
      parity:
        text: $X$ is even; $X$ is odd
        feedback: Zero is even, so nothing is left out.
      extremes:
        text: $X = 0$; $0 < X < {{ n }}$; $X = {{ n }}$
        feedback: Outcomes need not be equally likely.
      shared:
        text: $X \le {{ k }}$; $X \ge {{ k }}$
        feedback: Where does $X = {{ k }}$ belong?
      strict:
        text: $X < {{ k }}$; $X > {{ k }}$
        feedback: Where does $X = {{ k }}$ belong?
      no_zero:
        text: $X = 1$; $X = 2$; and so on up to $X = {{ n }}$
        feedback: What is the smallest value that $X$ can take?
      nested:
        text: $X = 0$; $X \ge 1$; $X = {{ n }}$
        feedback: Two of these can happen together.
    answer: '[split, three, parity, extremes]'
  fault:
    kind: choice
    ask: >-
      Judge this list: $X < {{ k }}$; {% if flaw == 'gap' %}${{ k }} < X <
      {{ n }}${% elif flaw == 'overlap' %}${{ k }} \le X \le {{ n }}${% else %}${{ k }} \le X <
      {{ n }}${% endif %}; $X = {{ n }}$.
    options:
      overlap:
        text: Two of its outcomes can happen together.
        feedback: 'Try each value of $X$: is any in two outcomes?'
      gap:
        text: Some result is in none of its outcomes.
        feedback: 'Try each value of $X$: is any left out?'
      sound:
        text: It is a valid sample space as it stands.
        feedback: Try the values at the edges, {{ k }} and {{ n }}.
    answer: flaw
