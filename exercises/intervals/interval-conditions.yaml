title: Is any interval valid?
skills: [ci-mean-t, ci-proportion, sampling-design, clt-conditions]
sections: [openintro 7.1, openstax 8.3, ap 4.2]
pools:
  subjects:
    - {who: A college, people: students, quantity: monthly spending on food, trait: own a car}
    - {who: A company, people: employees, quantity: travel time to work, trait: work from home}
    - {who: A gym, people: members, quantity: weekly exercise time, trait: use the pool}
    - {who: A city library, people: card holders, quantity: weekly reading time, trait: borrow e-books}
    - {who: A bank, people: customers, quantity: monthly spending on groceries, trait: own a motorcycle}
  cases:
    t_valid: [small_normal, large_skewed]
    z_valid: [many_yes]
    biased: [volunteer_mean, volunteer_share]
    too_small: [small_skewed, few_yes]
    census: [census_mean, census_share]
params:
  studies: draw.sample(subjects, 3)
  verdicts: draw.sample(['t_valid', 'z_valid', 'biased', 'too_small', 'census'], 3)
  kinds: '[draw.choice(cases[verdict]) for verdict in verdicts]'
  sizes: "[draw.integer(7, 11) if kind in ['small_normal', 'small_skewed'] else draw.integer(150, 400) for kind in kinds]"
  yeses: "[draw.integer(1, 3) if kind == 'few_yes' else draw.integer(40, 110) for kind in kinds]"
  rate: draw.step(0.006, 0.06, 0.001)
  least: draw.choice([10, 15])
  rare: draw.choice([true, false])
  guess: rate if rare else round(1 - rate, 3)
prompt: |
  Each study below wants to learn about all the people that it names. Unless it says otherwise,
  there are many thousands of them, and everyone who is chosen answers truthfully.

  {% for i in [0, 1, 2] %}
  {% set study = studies[i] %}
  {% set kind = kinds[i] %}
  **Study {{ i + 1 }}.** {{ study.who }} wants
  {% if kind in ['many_yes', 'few_yes', 'volunteer_share', 'census_share'] %}
  the proportion of its current {{ study.people }} who {{ study.trait }}.
  {% else %}
  the mean {{ study.quantity }} of its current {{ study.people }}.
  {% endif %}
  {% if verdicts[i] == 'biased' %}
  It posts a survey on its website, and {{ sizes[i] }} {{ study.people }} choose to answer.
  {% elif verdicts[i] == 'census' %}
  It has only {{ sizes[i] }} {{ study.people }}, and it asks them all, in a random order.
  {% else %}
  It asks {{ sizes[i] }} {{ study.people }}, drawn at random from its records.
  {% endif %}
  {% if kind in ['many_yes', 'few_yes', 'volunteer_share', 'census_share'] %}
  The answer is yes for {{ yeses[i] }} of them.
  {% elif kind == 'small_skewed' %}
  The values are strongly skewed to the right, and one is ten times as large as any other.
  {% elif kind == 'large_skewed' %}
  The values are somewhat skewed to the right, with no outliers.
  {% else %}
  The values have no outliers, and such values are known to be close to normal.
  {% endif %}

  {% endfor %}
  The usual intervals are $\bar x \pm t \times \text{SE}$ for a mean and $\hat p \pm z \times \text{SE}$
  for a proportion.
parts:
  first:
    skills: [ci-mean-t, ci-proportion, sampling-design, clt-conditions]
    kind: choice
    ask: What should Study 1 do?
    shuffle: false
    options: &advice
      t_valid:
        text: Use the usual interval for a mean, since its conditions are met.
        feedback: This needs amounts from a random sample that is large, or that comes from a nearly normal population.
      z_valid:
        text: Use the usual interval for a proportion, since its conditions are met.
        feedback: This needs yes-or-no answers from a random sample, with at least about 10 of each answer.
      biased:
        text: Use neither, since the people who answered may be a biased sample.
        feedback: This applies when something other than chance decides who is in the sample.
      too_small:
        text: Use neither, since there are too few data for a normal or $t$ curve to fit.
        feedback: This applies to a small sample of very skewed values, or to a sample with very few yeses or noes.
      census:
        text: Use neither, since the value for the population is already known.
        feedback: This applies when every member of the population has been measured.
    answer: verdicts[0]
  second:
    skills: [ci-mean-t, ci-proportion, sampling-design, clt-conditions]
    kind: choice
    ask: What should Study 2 do?
    shuffle: false
    options: *advice
    answer: verdicts[1]
  third:
    skills: [ci-mean-t, ci-proportion, sampling-design, clt-conditions]
    kind: choice
    ask: What should Study 3 do?
    shuffle: false
    options: *advice
    answer: verdicts[2]
  needed:
    skills: [ci-proportion, clt-conditions]
    kind: count
    points: 2
    ask: >-
      Another study expects {{ guess | percent }} of people to answer yes. It will use the usual
      interval only if the expected numbers of yeses and of noes are both at least {{ least }}. Find
      the smallest sample size that meets this rule.
    answer: ceil(least / rate)
    mistakes:
      - name: the common answer checked
        answer: ceil(least / (1 - rate))
        feedback: That gives enough of the common answer. The rare answer must reach {{ least }} too.
      - name: rounded down
        answer: ceil(least / rate) - 1
        feedback: With that many, the expected number is still just below {{ least }}. Round up.
        credit: 0.5
