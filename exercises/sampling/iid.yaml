title: Independent and identically distributed?
skills: [iid]
sections: [mit 15]
pools:
  settings:
    - {fails: nothing, text: 'A bent coin is tossed again and again, and each result is recorded.', why: 'The coin need not be fair, only the same each time.'}
    - {fails: nothing, text: 'Names are drawn at random from a list, with replacement, and each age is recorded.', why: 'Replacement puts the list back as it was before every draw.'}
    - {fails: independence, text: 'Cards are dealt from a shuffled deck of ten different cards, and each value is recorded.', why: 'Each card is equally likely to be any of the ten, but one that is dealt cannot come again.'}
    - {fails: independence, text: 'A die is rolled once, and several people each write down the number that it shows.', why: 'Each record has the same distribution, but one of them tells you all the others.'}
    - {fails: identity, text: 'A four-sided, a six-sided and a twenty-sided die are rolled, and each result is recorded.', why: 'No die affects another, but their distributions differ.'}
    - {fails: identity, text: 'One random toddler, one random teenager and one random adult are picked separately, and each height is recorded.', why: 'The picks are separate, but they come from different populations.'}
    - {fails: both, text: 'A die is rolled again and again, and the running total is recorded after each roll.', why: 'Each total builds on the last, and later totals tend to be larger.'}
    - {fails: both, text: 'A gambler starts with a fixed sum and bets on coin tosses, and the amount of money is recorded after each toss.', why: 'Each amount builds on the last, and later ones are more spread out.'}
params:
  setting: draw.choice(settings)
  n: draw.integer(8, 15)
  # Each option has two wordings, of which one gives iid observations.
  say: draw.integer(0, 1, 6)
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
        text: The results of rolling {{ n }} unfair dice that are {{ 'all weighted in the same way' if say[0] else 'each weighted in a different way' }}
        feedback: "{{ 'The dice are alike, and no roll affects another. They need not be fair.' if say[0] else 'The rolls are independent, but the dice have different distributions.' }}"
      heights:
        text: The heights of {{ n }} people drawn at random {{ 'with' if say[1] else 'without' }} replacement from a class of 20
        feedback: "{{ 'Every draw is made from the same 20 people, whatever came before.' if say[1] else 'In so small a class, each draw changes who is left for the next.' }}"
      spins:
        text: The winnings from {{ n }} bets on red at roulette, {{ 'all of the same size' if say[2] else 'each twice as large as the one before' }}
        feedback: "{{ 'The bet is the same each time, and no spin affects another.' if say[2] else 'Larger bets have more spread, so the distributions differ.' }}"
      generator:
        text: The {{ 'squared values' if say[3] else 'running totals' }} of {{ n }} independent standard normal numbers
        feedback: "{{ 'Each square uses only its own number, and all are made in the same way.' if say[3] else 'Each total contains the one before it, and later totals have more spread.' }}"
      weather:
        text: The noon temperatures on {{ n }} days of last year, {{ 'picked at random with replacement' if say[4] else 'taken in a row from a random first day' }}
        feedback: "{{ 'Each pick is a separate draw from the same list of temperatures.' if say[4] else 'A warm day makes a warm next day more likely, so they are dependent.' }}"
      coins:
        text: The numbers of heads in {{ n }} separate rounds of coin tosses, with {{ 'ten tosses in every round' if say[5] else 'one more toss in each round than in the one before' }}
        feedback: "{{ 'The rounds share no tosses, and each count has the same binomial distribution.' if say[5] else 'The rounds are independent, but later rounds tend to have more heads.' }}"
    answer:
      dice: say[0] == 1
      heights: say[1] == 1
      spins: say[2] == 1
      generator: say[3] == 1
      weather: say[4] == 1
      coins: say[5] == 1
  why:
    kind: choice
    ask: '{{ setting.text }} Which condition fails for these records?'
    shuffle: false
    options:
      nothing:
        text: Neither of the two
        feedback: That would mean that no record tells you about another, and that all have the same distribution.
      independence:
        text: Only independence
        feedback: That would mean that one record tells you about another, though each alone has the same distribution.
      identity:
        text: Only equal distributions
        feedback: That would mean that no record tells you about another, but their distributions differ.
      both:
        text: Both of the conditions
        feedback: That would mean that one record tells you about another, and that their distributions differ too.
    answer: setting.fails
