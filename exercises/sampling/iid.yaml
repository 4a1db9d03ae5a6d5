title: Independent and identically distributed?
skills: [iid]
pools:
  settings:
    - {fails: nothing, text: 'A bent coin is tossed again and again, and each result is recorded.', why: 'The coin need not be fair, only the same each time.'}
    - {fails: nothing, text: 'Names are drawn at random from a list, with replacement, and each age is recorded.', why: 'Replacement makes every draw start afresh.'}
    - {fails: independence, text: 'Cards are dealt from a shuffled pack of ten, and each value is recorded.', why: 'Each card is equally likely to be any of the ten, but one that is dealt cannot come again.'}
    - {fails: independence, text: 'A die is rolled once, and several people each write down the number that it shows.', why: 'Each record has the same law, but one of them tells you all the others.'}
    - {fails: identity, text: 'A four-sided, a six-sided and a twenty-sided die are rolled, and each result is recorded.', why: 'No die affects another, but their laws differ.'}
    - {fails: identity, text: 'One random toddler, one random teenager and one random adult are picked separately, and each height is recorded.', why: 'The picks are separate, but they come from different populations.'}
    - {fails: both, text: 'A die is rolled again and again, and the running total is recorded after each roll.', why: 'Each total builds on the last, and later totals tend to be larger.'}
    - {fails: both, text: 'A gambler starts with a fixed sum and bets on coin tosses, and the fortune is recorded after each toss.', why: 'Each fortune builds on the last, and later ones are more spread out.'}
params:
  setting: draw.choice(settings)
  n: draw.integer(8, 15)
prompt: |
  A list of observations is *iid* if they are independent, and each has the same distribution.
parts:
  which:
    kind: multi
    points: 2
    ask: Which of these give iid observations?
    show: 4
    options:
      dice:
        text: The results of {{ n }} rolls of one loaded die
        feedback: A die need not be fair, and it has no memory.
      replaced:
        text: The heights of {{ n }} people drawn with replacement from a class of 20
        feedback: With replacement, every draw starts afresh.
      spins:
        text: The winnings from {{ n }} equal bets on red at roulette
        feedback: The wheel has no memory, and the bet is the same.
      generator:
        text: The squares of {{ n }} independent standard normal numbers
        feedback: The same function of iid variables gives iid variables.
      small_pool:
        text: The heights of {{ n }} people drawn without replacement from a class of 20
        feedback: In so small a pool, each draw changes what is left.
      feedback:
        text: The clicks of {{ n }} visitors, each shown what earlier visitors clicked most
        feedback: Earlier observations affect later ones.
      weather:
        text: The noon temperatures in one town on {{ n }} days in a row
        feedback: A warm day makes a warm next day likelier.
      learning:
        text: A beginner's times on {{ n }} tries at the same maze
        feedback: Practice changes the distribution.
    answer: '[dice, replaced, spins, generator]'
  why:
    kind: choice
    ask: '{{ setting.text }} Which condition fails for these records?'
    shuffle: false
    options:
      nothing:
        text: 'Neither: they are iid'
        feedback: >-
          Does one record tell you about another? Does each, taken alone, have the same law?
      independence:
        text: Only independence
        feedback: >-
          Does one record tell you about another? Does each, taken alone, have the same law?
      identity:
        text: Only identical distribution
        feedback: >-
          Does one record tell you about another? Does each, taken alone, have the same law?
      both:
        text: Both conditions
        feedback: >-
          Does one record tell you about another? Does each, taken alone, have the same law?
    answer: setting.fails
