title: The parts of a study
skills: [study-parts]
sections: [openintro 1.3, openstax 1.4, ap 1.10]
stories:
  # Either variable of a pair can be used to predict the other, so the question decides their roles.
  - {one: student, many: students, place: at a college, there: at the college, groups: residence halls, pair: [time spent asleep, time spent on a phone], trait: have a job}
  - {one: nurse, many: nurses, place: in a hospital system, there: in the hospital system, groups: hospitals, pair: [number of steps walked, amount of coffee drunk], trait: work at night}
  - {one: cow, many: cows, place: in a dairy cooperative, there: in the dairy cooperative, groups: farms, pair: [amount of feed eaten, amount of milk given], trait: are Holsteins}
  - {one: household, many: households, place: in a town, there: in the town, groups: districts, pair: [amount of water used, amount of electricity used], trait: rent their home}
  - {one: bus, many: buses, place: in a state's school fleet, there: in the state's school fleet, groups: depots, pair: [amount of fuel used, time spent on the road], trait: are over ten years old}
  - {one: store, many: stores, place: in a national chain, there: in the national chain, groups: regions, pair: [number of staff hours, value of goods sold], trait: open on Sundays}
  - {one: employee, many: employees, place: at a software company, there: at the software company, groups: offices, pair: [time spent in meetings, number of messages sent], trait: work part time}
pools:
  roles:
    - [everyone, The population]
    - [chosen, The sample]
    - [single, An observational unit]
    - [cause, The explanatory variable]
    - [effect, The response variable]
    - [truth, A parameter]
    - [estimate, A statistic]
params:
  size: draw.step(1200, 4800, 50)
  g: draw.integer(4, 9)
  per_group: draw.integer(8, 30)
  days: draw.choice([5, 7, 10, 14])
  xy: draw.shuffle(pair)
  wording: draw.integer(0, 2)
  about: draw.choice(pair)
  asked: draw.sample(roles, 6)
  in_all: round(size * draw.uniform(0.2, 0.65))
  polled: draw.step(40, 150, 5)
  in_sample: draw.binomial(polled, in_all / size)
  wanted: draw.choice(['parameter', 'statistic'])
require:
  - polled != g * per_group
  - abs(in_sample / polled - in_all / size) > 0.02
working:
  right: '[each[0] for each in asked]'
prompt: |
  There are {{ size | thousands }} {{ many }} {{ place }}, spread over {{ g }} {{ groups }}. A researcher asks this about them:
  {% if wording == 0 %}
  does the {{ xy[0] }} help to predict the {{ xy[1] }}?
  {% elif wording == 1 %}
  can the {{ xy[1] }} be predicted from the {{ xy[0] }}?
  {% else %}
  how much of the variation in the {{ xy[1] }} is explained by the {{ xy[0] }}?
  {% endif %}

  She picks {{ per_group }} {{ many }} at random from each of the {{ groups }}, and follows them for {{ days }} days. For each
  {{ one }} she then writes down two totals: the {{ pair[0] }} and the {{ pair[1] }}.
parts:
  terms:
    kind: match
    ask: Match each term to what it is in this study.
    rows: ['{{ asked[0][1] }}', '{{ asked[1][1] }}', '{{ asked[2][1] }}', '{{ asked[3][1] }}', '{{ asked[4][1] }}', '{{ asked[5][1] }}']
    options:
      everyone: All the {{ many }} {{ there }}
      chosen: All the {{ many }} that she picked
      single: One {{ one }}
      cause: The {{ xy[0] }}, for each {{ one }}
      effect: The {{ xy[1] }}, for each {{ one }}
      truth: The mean {{ about }}, over all the {{ many }} {{ there }}
      estimate: The mean {{ about }}, over all the {{ many }} that she picked
      one_day: One day of the study
    answer: right
    points: 4.5
    mistakes:
      - name: sample and population swapped
        answer: "['chosen' if each == 'everyone' else 'everyone' if each == 'chosen' else each for each in right]"
        feedback: Which group does she want to learn about, and which group does she really measure?
      - name: explanatory and response swapped
        answer: "['cause' if each == 'effect' else 'effect' if each == 'cause' else each for each in right]"
        feedback: Read her question again. Which variable is being predicted or explained, and which is used to do that?
      - name: parameter and statistic swapped
        answer: "['truth' if each == 'estimate' else 'estimate' if each == 'truth' else each for each in right]"
        feedback: One of these two terms is for a number that she can compute from her own data. Which one?
  n:
    kind: count
    ask: Her data table has one row for each observational unit. How many rows does it have?
    answer: g * per_group
    points: 1.5
    mistakes:
      - name: population for sample
        answer: size
        feedback: She does not have data on all of those.
      - name: days as units
        answer: g * per_group * days
        feedback: She writes down totals for the whole period. What does each pair of totals describe?
      - name: one group only
        answer: per_group
        feedback: She picks that many from each of the {{ groups }}.
  value:
    kind: probability
    ask: >-
      Official records show that {{ in_all | thousands }} of the {{ many }} {{ there }} {{ trait }}. Another researcher picks
      {{ polled }} at random, and finds that {{ in_sample }} of them {{ trait }}. Two proportions can be found from these counts. Give the one that is a {{ wanted }}.
    answer: in_all / size if wanted == 'parameter' else in_sample / polled
    points: 1.5
    mistakes:
      - name: parameter and statistic swapped
        answer: in_sample / polled if wanted == 'parameter' else in_all / size
        feedback: Would that proportion change with a new random sample? Should a {{ wanted }} change?
      - name: groups mixed
        answer: in_sample / size
        feedback: The count and the total must describe the same group.
examples:
  - params: {size: 2000, g: 6, per_group: 10, days: 7, in_all: 800, polled: 50, in_sample: 23, wanted: statistic}
    answers: {n: 60, value: 0.46}
