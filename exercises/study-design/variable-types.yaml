title: Kinds of variable
skills: [variable-types]
sections: [openintro 1.2, openstax 1.2, ap 1.2]
stories:
  # Each variable is a word (a category), a code (a category in digits), a count or a measure.
  - who: A clinic
    unit: patient
    label_column: Room number
    count_column: Pills per day
    label_reason: A room number only says which room was used
    variables:
      - [Blood type, word]
      - [Country of birth, word]
      - [Whether the patient smokes, word]
      - [Name of the insurance company, word]
      - [Home ZIP code, code]
      - [Telephone area code, code]
      - ['Reason for the visit (1 = checkup, 2 = injury, 3 = illness)', code]
      - [Number of visits last year, count]
      - [Number of children, count]
      - [Number of known allergies, count]
      - [Operations that the patient has had so far (how many), count]
      - [Number of missed appointments, count]
      - [Number of people in the household, count]
      - [Body temperature, measure]
      - [Height, measure]
      - [Weight, measure]
      - [Time spent in the waiting room, measure]
      - [Distance from home to the clinic, measure]
      - [Volume of air in the deepest breath, measure]
  - who: A delivery company
    unit: shipment
    label_column: Loading dock number
    count_column: Boxes
    label_reason: A dock number only says which dock was used
    variables:
      - [Destination city, word]
      - [Method of payment, word]
      - [Whether a signature is needed, word]
      - [Packing material, word]
      - [Destination ZIP code, code]
      - [Driver's badge number, code]
      - ['Transport (1 = truck, 2 = train, 3 = plane)', code]
      - [Number of items inside, count]
      - [Number of delivery attempts, count]
      - [Number of times it was scanned, count]
      - [Warehouses that it passed through (how many), count]
      - [Number of damaged items, count]
      - [Number of messages sent to the customer, count]
      - [Weight, measure]
      - [Volume, measure]
      - [Distance traveled, measure]
      - [Time from pickup to delivery, measure]
      - [Length of the longest side, measure]
      - [Highest temperature on the way, measure]
  - who: A college sports office
    unit: soccer player
    label_column: Practice field number
    count_column: Games missed
    label_reason: A field number only says where the player practices
    variables:
      - [Position played, word]
      - [Major subject, word]
      - [Whether the player lives on campus, word]
      - [Brand of shoes, word]
      - [Jersey number, code]
      - [Home ZIP code, code]
      - ['Preferred foot (1 = left, 2 = right)', code]
      - [Number of goals scored, count]
      - [Number of yellow cards, count]
      - [Number of passes completed, count]
      - [Teams that the player has played for (how many), count]
      - [Number of courses this term, count]
      - [Number of brothers and sisters, count]
      - [Time to run 40 meters, measure]
      - [Height of the best jump, measure]
      - [Distance run in the last game, measure]
      - [Speed of the fastest kick, measure]
      - [Weight, measure]
      - [Volume of water drunk at practice, measure]
  - who: A housing agency
    unit: house
    label_column: Bus route number
    count_column: Residents
    label_reason: A route number only says which bus stops nearby
    variables:
      - [Roof material, word]
      - [Name of the neighborhood, word]
      - [Whether it has a garage, word]
      - [Color of the front door, word]
      - [ZIP code, code]
      - [Owner's telephone area code, code]
      - ['Heating (1 = gas, 2 = electric, 3 = oil)', code]
      - [Number of bedrooms, count]
      - [Number of windows, count]
      - [Number of past owners, count]
      - [Smoke alarms installed (how many), count]
      - [Number of trees in the yard, count]
      - [Number of offers received, count]
      - [Floor area, measure]
      - [Distance to the nearest school, measure]
      - [Height of the ceilings, measure]
      - [Volume of water used last year, measure]
      - [Indoor temperature at noon, measure]
      - [Time to walk to the nearest store, measure]
pools:
  kinds: {word: categorical, code: categorical, count: discrete, measure: continuous}
params:
  picked: draw.sample(variables, 6)
  right: '[kinds[each[1]] for each in picked]'
  n: draw.integer(7, 13)
  tags: draw.choice(draw.sample(list(range(1, 13)), 3), n)
  counts: 1 + draw.poisson(draw.uniform(0.8, 4), n)
  label_first: draw.choice([true, false])
working:
  commonest: tags[argmax([sum(tags == each) for each in tags])]
require:
  - len(unique(right)) > 1
  - sum([sum(tags == each) == sum(tags == commonest) for each in unique(tags)]) == 1
  - len(unique(tags)) > 1
prompt: |
  {{ who }} keeps a data file with one row for each {{ unit }}. Here are two of its columns, for {{ n }} of the rows.

  {{ table([label_column, count_column], zip(tags, counts)) if label_first else table([count_column, label_column], zip(counts, tags)) }}
parts:
  types:
    kind: match
    ask: The file also holds these variables for each {{ unit }}. Classify each one.
    rows: ['{{ picked[0][0] }}', '{{ picked[1][0] }}', '{{ picked[2][0] }}', '{{ picked[3][0] }}', '{{ picked[4][0] }}', '{{ picked[5][0] }}']
    options:
      categorical: Categorical (qualitative)
      discrete: Numerical (quantitative) and discrete
      continuous: Numerical (quantitative) and continuous
    answer: right
    points: 3
    mistakes:
      - name: code as numerical
        answer: "['discrete' if picked[i][1] == 'code' else right[i] for i in range(6)]"
        feedback: Digits do not always stand for an amount. Would it mean anything to add or average these values?
      - name: count as continuous
        answer: "['continuous' if picked[i][1] == 'count' else right[i] for i in range(6)]"
        feedback: Think of two neighboring values. Could this variable fall anywhere between them?
      - name: measurement as discrete
        answer: "['discrete' if picked[i][1] == 'measure' else right[i] for i in range(6)]"
        feedback: We round this when we write it down. With a finer instrument, could it fall between the rounded values?
  average:
    ask: A mean makes sense for just one of the two columns in the table. Find that mean.
    answer: mean(counts)
    points: 1.5
    mistakes:
      - name: mean of labels
        answer: mean(tags)
        feedback: Does a larger number in that column mean more of anything?
  share:
    kind: probability
    ask: >-
      A column that has no meaningful mean is summarized by proportions. For that column of the table, find the proportion of the
      {{ n }} rows that have its most common value.
    answer: sum(tags == commonest) / n
    points: 1
    mistakes:
      - name: the other column
        answer: max([sum(counts == each) for each in counts]) / n
        when: max([sum(counts == each) for each in counts]) != sum(tags == commonest)
        feedback: That is for the column that holds amounts. Which column only names groups?
examples:
  - params:
      picked: [[ZIP code, code], [Height, measure], [Number of children, count], [Blood type, word], [Weight, measure], [Jersey number, code]]
      n: 8
      tags: [4, 9, 4, 4, 2, 9, 4, 4]
      counts: [1, 3, 2, 2, 5, 1, 4, 2]
    answers: {types: [categorical, continuous, discrete, categorical, continuous, categorical], average: 2.5, share: 0.625}
