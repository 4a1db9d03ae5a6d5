title: Reading the equation of a line
skills: [read-line]
sections: [openintro 8.2, openstax 12.1, ap 5.3]
stories:
  - {firm: plumber, job: a repair, unit: hour, fee: [40, 120], rate: [45, 110], most: 9}
  - {firm: caterer, job: a dinner, unit: guest, fee: [120, 400], rate: [14, 48], most: 60}
  - {firm: kayak rental shop, job: a rental, unit: day, fee: [10, 35], rate: [22, 60], most: 12}
  - {firm: print shop, job: an order of T-shirts, unit: shirt, fee: [25, 95], rate: [6, 19], most: 50}
params:
  a: draw.integer(fee[0], fee[1])
  b: draw.integer(rate[0], rate[1])
  amounts: draw.sample(range(2, most + 1), 5)
  x0: amounts[0]
  extra: amounts[1]
  few: min(amounts[2:4])
  many: max(amounts[2:4])
  bill: a + b * amounts[4]
  a2: draw.integer(fee[0], fee[1])
  b2: draw.integer(rate[0], rate[1])
  slope_first: draw.choice([true, false])
  asked: draw.choice(['a', 'b'])
require:
  - a != b and a2 != a and b2 != b and a2 != b2
prompt: |
  A {{ firm }} charges $y$ dollars for {{ job }}, where $x$ is the number of {{ unit }}s and

  {% if slope_first %}
  $$y = {{ b }}x + {{ a }}.$$
  {% else %}
  $$y = {{ a }} + {{ b }}x.$$
  {% endif %}
parts:
  meaning:
    kind: choice
    points: 0.5
    ask: What does the number {{ a if asked == 'a' else b }} in the equation stand for?
    options:
      fixed_fee:
        text: The part of the price that is paid once
        feedback: A charge that is paid once is not multiplied by $x$. It is the intercept.
      each_more:
        text: The price of each additional {{ unit }}
        feedback: The price of each additional {{ unit }} is multiplied by $x$. It is the slope.
      total_for_one:
        text: The whole price for one {{ unit }}
        feedback: The whole price at $x = 1$ uses both numbers of the equation.
      average:
        text: The whole price divided by the number of {{ unit }}s
        feedback: That ratio changes with $x$, so no single number in the equation gives it.
    answer: fixed_fee if asked == 'a' else each_more
  price:
    kind: count
    points: 2
    ask: Find the price for {{ x0 }} {{ unit }}s, in dollars.
    answer: a + b * x0
    mistakes:
      - name: a and b swapped
        answer: b + a * x0
        feedback: Which of the two numbers does the equation multiply by $x$?
      - name: intercept dropped
        answer: b * x0
        feedback: That is only the part of the price that grows with $x$.
      - name: added before multiplying
        answer: (a + b) * x0
        feedback: Multiply first and then add. One of the two charges is paid only once.
  rise:
    kind: count
    points: 2
    ask: One customer pays for {{ extra }} more {{ unit }}s than another. How many more dollars is that?
    answer: b * extra
    mistakes:
      - name: intercept in a difference
        answer: a + b * extra
        feedback: Both customers pay the fixed charge. What happens to it when you subtract their bills?
      - name: intercept for slope
        answer: a * extra
        feedback: Which number tells how much $y$ changes when $x$ goes up by 1?
  amount:
    kind: count
    points: 2
    ask: A bill comes to {{ bill | thousands }} dollars. For how many {{ unit }}s is it?
    answer: round((bill - a) / b)
    mistakes:
      - name: intercept dropped
        answer: round(bill / b)
        when: a > b / 2
        feedback: Not all of the bill pays for {{ unit }}s. Put the bill in for $y$, and solve for $x$.
  rival:
    kind: table
    cells: count
    points: 4
    ask: >-
      The prices of another {{ firm }} also follow a line. The price is {{ (a2 + b2 * few) | thousands }} dollars for
      {{ few }} {{ unit }}s, and {{ (a2 + b2 * many) | thousands }} dollars for {{ many }}. Find the slope and the intercept of that line.
    rows: [Slope, Intercept]
    answer: '[b2, a2]'
    mistakes:
      - name: a and b swapped
        answer: '[a2, b2]'
        feedback: The slope is the change in price for each {{ unit }}. The intercept is the height at $x = 0$.
      - name: first point taken as the start
        answer: '[round((a2 + b2 * few) / few), a2 + b2 * few]'
        feedback: Use both prices. The slope is the change in $y$ over the change in $x$, and the intercept is at $x = 0$.
solution_figures:
  line:
    kind: scatter
    x: '[0, x0, most]'
    y: '[a, price, a + b * most]'
    groups: "['Intercept', 'Part (b)', 'A large order']"
    line: '[a, b]'
    x_label: Number of {{ unit }}s
    y_label: Price (dollars)
    alt: The line starts at {{ a }} dollars, and rises through {{ price }} dollars at {{ x0 }} {{ unit }}s.
examples:
  - params: {a: 25, b: 15, x0: 4, extra: 3, bill: 130, asked: b}
    answers: {meaning: each_more, price: 85, rise: 45, amount: 7}
