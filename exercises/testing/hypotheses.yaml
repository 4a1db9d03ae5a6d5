title: Null, statistic and tail
skills: [hypotheses-statistic]
stories:
  - {source: A seed company says that, things: seeds, outcome: sprout}
  - {source: A game's maker says that, things: chests, outcome: hold a rare item}
  - {source: An airline says that, things: flights, outcome: leave on time}
params:
  p: draw.step(0.2, 0.8, 0.05)
  n: draw.step(100, 400, 20)
  doubt: draw.choice(['higher', 'lower', 'different'])
  null_first: draw.choice([true, false])
prompt: |
  {{ source }} {{ p | percent }} of its {{ things }} {{ outcome }}. Before collecting any data,
  you suspect that the true rate is
  {{ doubt }}{{ ', though you cannot say in which direction' if doubt == 'different' }}. You will
  count the number $X$ that {{ outcome }} in a random sample of {{ n }}.
parts:
  hypothesis:
    kind: choice
    ask: Which is the {{ 'null' if null_first else 'alternative' }} hypothesis?
    options:
      stated:
        text: The true rate is equal to {{ p | percent }}.
        feedback: 'That is the null: the claim under which you can simulate.'
      higher:
        text: The true rate is above {{ p | percent }}.
        feedback: The null fixes the rate, and the alternative says what you suspect.
      lower:
        text: The true rate is below {{ p | percent }}.
        feedback: The null fixes the rate, and the alternative says what you suspect.
      different:
        text: The true rate is not {{ p | percent }}.
        feedback: The null fixes the rate, and the alternative says what you suspect.
      about_sample:
        text: The sample's rate is {{ p | percent }}.
        feedback: A hypothesis is about the population, not the sample.
    answer: stated if null_first else doubt
  statistic:
    kind: choice
    ask: For which statistic do **large** values, and only large values, support your suspicion?
    options:
      above:
        text: $X - {{ n * p }}$
        feedback: This is large only when the count is high.
      below:
        text: ${{ n * p }} - X$
        feedback: This is large only when the count is low.
      distance:
        text: $\lvert X - {{ n * p }} \rvert$
        feedback: This is large when the count is far off in either direction.
      closeness:
        text: $-\lvert X - {{ n * p }} \rvert$
        feedback: This is largest when the count is just as claimed.
    answer: above if doubt == 'higher' else below if doubt == 'lower' else distance
