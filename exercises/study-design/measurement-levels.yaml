title: Levels of measurement
skills: [measurement-levels]
sections: [openstax 1.3]
stories:
  - {device: A pole in a river shows the water level, flaw: Its zero mark is above the riverbed, amount: depth of the water, units: centimeters}
  - {device: A ruler on the side of a tank shows the level of the oil, flaw: Its zero mark is above the bottom of the tank, amount: depth of the oil, units: centimeters}
  - {device: A kitchen scale weighs flour, flaw: It was set to zero with some flour already on it, amount: weight of the flour, units: grams}
pools:
  # The variable, its level, and the reason.
  variables:
    - [The blood types of patients, nominal, No blood type is more or less than another.]
    - [The colors of cars in a parking lot, nominal, Colors are names with no natural order.]
    - [The numbers on soccer players' jerseys, nominal, The number only identifies a player.]
    - [The ZIP codes of customers, nominal, A ZIP code names an area. A larger one is not more of anything.]
    - [The first languages of students, nominal, Languages are names with no natural order.]
    - ['Ways to pay, coded 1 = cash, 2 = card, 3 = phone', nominal, The codes could be swapped with no loss.]
    - [The breeds of dogs at a shelter, nominal, Breeds are names with no natural order.]
    - [The telephone area codes of callers, nominal, An area code only names a region.]
    - [The brands of phones sold in a store, nominal, Brands are names with no natural order.]
    - ['The finishing places in a race (1st, 2nd, 3rd, ...)', ordinal, Places give the order but not the gaps between runners.]
    - ['Shirt sizes (small, medium, large)', ordinal, The sizes have an order but no unit.]
    - ['Ratings of a meal (poor, fair, good, excellent)', ordinal, The ratings have an order. The steps between them need not be equal.]
    - ['Army ranks (private, corporal, sergeant)', ordinal, The ranks have an order but no measurable distance.]
    - ['Medals won (bronze, silver, gold)', ordinal, A medal gives the order but not the margin of victory.]
    - ['The world rankings of tennis players (1, 2, 3, ...)', ordinal, Neighbors in a ranking may be close or far apart in skill.]
    - ['Heat labels on sauces (mild, medium, hot)', ordinal, The labels have an order but no unit.]
    - ['Course levels (beginner, intermediate, advanced)', ordinal, The levels have an order but no unit.]
    - ['The positions of songs on a top-40 list', ordinal, A position does not say how far one song is ahead of the next.]
    - ['Noon temperatures in a city, in °C', interval, 'Degrees are equal steps, but 0 °C does not mean no heat.']
    - ['Oven temperatures, in °F', interval, 'Degrees are equal steps, but 0 °F does not mean no heat.']
    - ['The body temperatures of patients, in °F', interval, 'Degrees are equal steps, but the zero was chosen by agreement.']
    - ['The temperatures of lakes, in °C', interval, 'Degrees are equal steps, but the zero is just where water freezes.']
    - [The calendar years in which bridges were built, interval, 'Years can be subtracted, but time did not begin with the calendar.']
    - [The calendar years in which authors were born, interval, 'Years can be subtracted, but the start of the calendar is a choice.']
    - [The calendar years in which a volcano erupted, interval, 'Years can be subtracted, but another calendar would start elsewhere.']
    - ['The temperatures of freezers, in °C', interval, 'Degrees are equal steps, but the scale goes on below its zero.']
    - ['The weights of suitcases, in kilograms', ratio, Zero means no weight.]
    - ['The lengths of phone calls, in minutes', ratio, Zero means that no time has passed.]
    - ['The prices of textbooks, in dollars', ratio, Zero means no cost.]
    - [The numbers of eggs in nests, ratio, Zero means no eggs.]
    - ['The distances that workers travel, in miles', ratio, Zero means no distance.]
    - ['The heights of trees, in meters', ratio, Zero means no height.]
    - ['The ages of bridges, in years', ratio, An age is a length of time. Zero means that none has passed.]
    - ['Monthly rainfall, in millimeters', ratio, Zero means no rain.]
    - ['The finishing times in a race, in seconds from the start', ratio, Zero means that no time has passed.]
  # The claim, the level of its data, the level that it needs, and the reason.
  claims:
    - [A day at 30 °C is twice as hot as a day at 15 °C., interval, ratio, 'In °F these days are 86 and 59, so the "twice" comes from the choice of zero.']
    - [An oven at 400 °F is twice as hot as one at 200 °F., interval, ratio, 'In °C these are about 204 and 93, so the "twice" comes from the choice of zero.']
    - [The year 2000 is twice as late in time as the year 1000., interval, ratio, A calendar with another start would give another ratio.]
    - [The runner in 2nd place was twice as fast as the one in 4th., ordinal, ratio, Places say nothing about the size of a speed.]
    - [The gap in time from 1st to 2nd place must equal that from 2nd to 3rd., ordinal, interval, Places give the order but not the gaps.]
    - ['"Good" exceeds "fair" by exactly as much as "fair" exceeds "poor".', ordinal, interval, Ordered labels have no unit in which to compare the steps.]
    - [The team ranked 3rd is three times as strong as the team ranked 9th., ordinal, ratio, A ranking has no unit and no true zero.]
    - [A player in jersey 20 is more of an athlete than one in jersey 10., nominal, ordinal, A jersey number only identifies a player.]
    - [The mean of the customers' ZIP codes is their typical ZIP code., nominal, interval, 'ZIP codes are labels, so their mean describes nothing.']
    - ['With 1 = bus, 2 = bike and 3 = car, a bike is halfway from a bus to a car.', nominal, interval, The codes could be given in any other order.]
    - ['With 1 = cat and 2 = dog, a dog is twice as much of a pet as a cat.', nominal, ratio, The codes could be swapped with no loss.]
    - [Area code 808 is exactly four times as much as area code 202., nominal, ratio, An area code is a label and not an amount.]
    - [A suitcase of 30 kg is twice as heavy as a suitcase of 15 kg., ratio, ratio, 'Weight has a true zero, so the ratio is 2 in any unit.']
    - [A call of 12 minutes is exactly three times as long as one of 4 minutes., ratio, ratio, 'A length of time has a true zero, so ratios make sense.']
    - [A book that costs 40 dollars is half as costly as one at 80 dollars., ratio, ratio, 'Price has a true zero, so ratios make sense.']
    - [A bridge aged 100 years is twice as old as one aged 50 years., ratio, ratio, 'Age has a true zero, so ratios make sense.']
    - [A rise from 10 °C to 15 °C must equal a rise from 20 °C to 25 °C., interval, interval, 'Degrees are equal steps, so differences can be compared.']
    - [The time from 1950 to 1970 is as long as that from 1990 to 2010., interval, interval, 'Years are equal steps, so differences can be compared.']
    - [An oven at 400 °F is 200 degrees hotter than one at 200 °F., interval, interval, A difference needs equal steps but no true zero.]
    - [The runner in 2nd place finished ahead of the one in 4th., ordinal, ordinal, This uses only the order.]
    - [More than half of the diners rated their meal "good" or better., ordinal, ordinal, This uses only the order and a count.]
    - [A sauce labeled "hot" is in a higher heat class than one labeled "mild"., ordinal, ordinal, This uses only the order.]
    - [The most common of the customers' ZIP codes is 60614., nominal, nominal, Counting how often a label occurs is possible at every level.]
    - [Twice as many patients have blood type A as have blood type B., nominal, nominal, This compares two counts of patients and not the blood types themselves.]
  ladder: {nominal: 0, ordinal: 1, interval: 2, ratio: 3}
params:
  picked: draw.sample(variables, 6)
  said: draw.sample(claims, 5)
  sound: '[ladder[each[1]] >= ladder[each[2]] for each in said]'
  offset: draw.step(20, 150, 5)
  low: draw.step(10, 60, 5)
  times: draw.integer(2, 5)
  high: low * times
working:
  right: '[each[1] for each in picked]'
require:
  - len(unique(right)) > 1
parts:
  levels:
    kind: match
    ask: Give the level of measurement of each set of data. Choose the highest level that applies.
    rows: ['{{ picked[0][0] }}', '{{ picked[1][0] }}', '{{ picked[2][0] }}', '{{ picked[3][0] }}', '{{ picked[4][0] }}', '{{ picked[5][0] }}']
    options: {nominal: Nominal, ordinal: Ordinal, interval: Interval, ratio: Ratio}
    answer: right
    points: 3
    mistakes:
      - name: interval as ratio
        answer: "['ratio' if each == 'interval' else each for each in right]"
        feedback: Does zero on this scale mean none of the quantity, or is it a point that people agreed on?
      - name: rank as interval
        answer: "['interval' if each == 'ordinal' else each for each in right]"
        feedback: The values have an order. Is each step from one value to the next the same size?
      - name: labels as ordered
        answer: "['ordinal' if each == 'nominal' else each for each in right]"
        feedback: You can sort any list, but does a later value here mean more of something?
      - name: ratio as interval
        answer: "['interval' if each == 'ratio' else each for each in right]"
        feedback: Differences do make sense here. Does "twice as much" make sense too?
  meaningful:
    kind: multi
    ask: Which statements make sense, given the level of measurement of their data?
    points: 2
    options:
      c1: {text: '{{ said[0][0] }}', feedback: '{{ said[0][3] }}'}
      c2: {text: '{{ said[1][0] }}', feedback: '{{ said[1][3] }}'}
      c3: {text: '{{ said[2][0] }}', feedback: '{{ said[2][3] }}'}
      c4: {text: '{{ said[3][0] }}', feedback: '{{ said[3][3] }}'}
      c5: {text: '{{ said[4][0] }}', feedback: '{{ said[4][3] }}'}
    answer:
      c1: sound[0]
      c2: sound[1]
      c3: sound[2]
      c4: sound[3]
      c5: sound[4]
  true_ratio:
    ask: >-
      {{ device }}, in {{ units }}. {{ flaw }}, so it reads 0 when the true {{ amount }} is {{ offset }} {{ units }}. The reading
      rises from {{ low }} to {{ high }}. The true {{ amount }} is now how many times what it was?
    answer: (high + offset) / (low + offset)
    points: 2
    mistakes:
      - name: ratio of readings
        answer: times
        feedback: A ratio needs a scale on which 0 means none. Does this one have that?
      - name: one reading corrected
        answer: (high + offset) / low
        feedback: Both readings are measured from the same false zero.
        credit: 0.25
examples:
  - params:
      picked: [[ZIP codes, nominal, ''], [Ranks, ordinal, ''], [°C, interval, ''], [Weights, ratio, ''], [Years, interval, ''], [Prices, ratio, '']]
      offset: 40
      low: 20
      times: 4
    answers: {levels: [nominal, ordinal, interval, ratio, interval, ratio], true_ratio: 2}
