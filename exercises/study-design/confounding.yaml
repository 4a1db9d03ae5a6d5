title: What else could explain it?
skills: [confounding]
sections: [openintro 1.4, openstax 1.4, ap 1.13, data8 2.3]
stories:
  - people: students
    habit: use a study app
    users: App users
    outcome: pass a hard exam
    result: Passed
    traits: [Lives on campus, Has a job, Is in the first year, Is a science major, Has a scholarship, Plays on a team, Took the subject in high school]
  - people: office workers
    habit: use a standing desk
    users: Desk users
    outcome: report good sleep
    result: Slept well
    traits: [Is under 40, Has young children, Lives in the city, Is a manager, Works from home, Owns a dog, Has a long commute]
  - people: new drivers
    habit: take an online course
    users: Course takers
    outcome: pass the road test on the first try
    result: Passed
    traits: [Is over 21, Lives in a rural area, Has a family car, Has an older sibling, Is a student, Has a job, Has ridden a moped]
  - people: job seekers
    habit: use a career coach
    users: Coached
    outcome: find a job within three months
    result: Found a job
    traits: [Has a degree, Is under 30, Lives in a large city, Speaks two languages, Owns a car, Has children, Has worked in sales]
pools:
  # The plan, whether it deals with the confounder, and the reason.
  plans:
    - [Toss a coin for each person to decide which group he or she joins., works, Random assignment tends to balance every trait between the groups.]
    - [Draw half of the names from a box and put those people in the first group., works, A random draw breaks the link between the trait and the group.]
    - [Study only people who all have the confounding trait., works, A trait that is the same for everybody cannot explain a difference.]
    - [Compare the groups separately for people with and without the trait., works, Within each comparison the trait is held fixed.]
    - [Block on the trait and assign the groups at random within each block., works, Each group then has the same share of people with the trait.]
    - [Pair each person with someone in the other group who is alike in the trait., works, Matching gives the two groups the same mix of the trait.]
    - [Repeat the same study with ten times as many people., fails, A larger study has the same imbalance. It only measures the mixed effect more precisely.]
    - [Take a random sample and let the people in it choose their own group., fails, Random sampling helps to generalize. The groups still form themselves.]
    - [Measure the response more carefully for all the people in both groups., fails, Better measurement does not change who is in each group.]
    - [Drop people at random from the larger group until the sizes are equal., fails, Equal sizes do not give the groups the same mix of people.]
    - [Hide each person's group from the staff who record the response., fails, Blinding guards against biased measuring. The groups still differ in the trait.]
    - [Leave the confounding trait out of the data file and the report., fails, The trait has its effect whether or not it is recorded.]
params:
  shown: draw.sample(traits, 5)
  roles: draw.shuffle(['both', 'response', 'group', draw.choice(['response', 'neither']), draw.choice(['group', 'neither'])])
  base: draw.integer(25, 45, 5)
  tilt: draw.integer(18, 35, 5)
  flipped: draw.integer(0, 1, 5)
  among_users: "[base[i] + tilt[i] * flipped[i] for i in range(5)]"
  among_others: "[base[i] + tilt[i] * (1 - flipped[i]) if roles[i] in ['both', 'group'] else among_users[i] for i in range(5)]"
  # The second study, in the order: users and others in one subgroup, then in the other subgroup.
  sizes: array([draw.step(200, 400, 20), draw.step(40, 120, 20), draw.step(40, 120, 20), draw.step(200, 400, 20)])
  levels: '[draw.uniform(0.6, 0.78), draw.uniform(0.25, 0.42)]'
  lift: draw.uniform(-0.06, 0.1)
  wins: round(sizes * array([levels[0] + lift, levels[0], levels[1] + lift, levels[1]]))
  subgroup: draw.integer(0, 1)
  ideas: draw.sample(plans, 5)
working:
  boxes: "['t1', 't2', 't3', 't4', 't5']"
  rates: 100 * wins / sizes
  users_rate: 100 * (wins[0] + wins[2]) / (sizes[0] + sizes[2])
  others_rate: 100 * (wins[1] + wins[3]) / (sizes[1] + sizes[3])
require:
  - crude > 5
  - abs(fair) > 1
prompt: |
  In a large observational study of {{ people }}, those who chose to {{ habit }} were more likely to {{ outcome }}. The researchers
  also recorded five traits that the {{ people }} had beforehand. The table shows how common each trait was in the two groups. Its
  last column says whether the trait was linked to the response when people in the same group were compared.

  | Trait | {{ users }} | Others | Linked to response |
  |-|-:|-:|-|
  {% for i in range(5) %}
  | {{ shown[i] }} | {{ among_users[i] }}% | {{ among_others[i] }}% | {{ 'Yes' if roles[i] in ['both', 'response'] else 'No' }} |
  {% endfor %}

  A second study, in another place, split its {{ people }} into two subgroups by the confounding trait. It counted how many went on to {{ outcome }}.

  | Subgroup | {{ users }} | Others |
  |-|-:|-:|
  | 1 | {{ wins[0] }} of {{ sizes[0] }} | {{ wins[1] }} of {{ sizes[1] }} |
  | 2 | {{ wins[2] }} of {{ sizes[2] }} | {{ wins[3] }} of {{ sizes[3] }} |
parts:
  confounder:
    kind: choice
    ask: Which variable is a confounder in the first study?
    points: 3
    options:
      t1: '{{ shown[0] }}'
      t2: '{{ shown[1] }}'
      t3: '{{ shown[2] }}'
      t4: '{{ shown[3] }}'
      t5: '{{ shown[4] }}'
      itself: Chose to {{ habit }}
    answer: "[boxes[i] for i in range(5) if roles[i] == 'both']"
    mistakes:
      - name: tied to the response only
        answer: "[boxes[i] for i in range(5) if roles[i] == 'response']"
        feedback: This trait is linked to the response. But can it explain a gap between two groups that have equal shares of it?
      - name: tied to the groups only
        answer: "[boxes[i] for i in range(5) if roles[i] == 'group']"
        feedback: The groups do differ in this trait. But can it change their results?
      - name: the treatment itself
        answer: itself
        feedback: That is the explanatory variable. A confounder is a third variable that offers another explanation.
  crude:
    ask: >-
      In the second study, ignore the subgroups. For each column, find the percentage who went on to {{ outcome }}.
      Give the difference, "{{ users }}" minus "Others", in percentage points.
    answer: users_rate - others_rate
    unit: percent
    tolerance: {absolute: 0.15}
    points: 1.5
    mistakes:
      - name: percentages averaged
        answer: (rates[0] + rates[2] - rates[1] - rates[3]) / 2
        feedback: The subgroups differ in size. Add the counts in each column before you divide.
  fair:
    ask: Find the same difference within subgroup {{ subgroup + 1 }} alone, in percentage points.
    answer: rates[2 * subgroup] - rates[2 * subgroup + 1]
    unit: percent
    tolerance: {absolute: 0.15}
    points: 1.5
    mistakes:
      - name: subgroups ignored
        answer: users_rate - others_rate
        feedback: Use only one row of the table, so that the confounding trait is the same for everybody.
      - name: order reversed
        answer: rates[2 * subgroup + 1] - rates[2 * subgroup]
        feedback: Subtract in the order that is asked for. The result may be negative.
        credit: 0.5
  remedies:
    kind: multi
    ask: Which plans for a new study would keep the confounder of part (a) from distorting the comparison of the two groups?
    points: 2
    options:
      r1: {text: '{{ ideas[0][0] }}', feedback: '{{ ideas[0][2] }}'}
      r2: {text: '{{ ideas[1][0] }}', feedback: '{{ ideas[1][2] }}'}
      r3: {text: '{{ ideas[2][0] }}', feedback: '{{ ideas[2][2] }}'}
      r4: {text: '{{ ideas[3][0] }}', feedback: '{{ ideas[3][2] }}'}
      r5: {text: '{{ ideas[4][0] }}', feedback: '{{ ideas[4][2] }}'}
    answer:
      r1: ideas[0][1] == 'works'
      r2: ideas[1][1] == 'works'
      r3: ideas[2][1] == 'works'
      r4: ideas[3][1] == 'works'
      r5: ideas[4][1] == 'works'
solution_figures:
  split:
    kind: bars
    labels: "['Together', 'Subgroup 1', 'Subgroup 2']"
    y: '[[users_rate, rates[0], rates[2]], [others_rate, rates[1], rates[3]]]'
    groups: "[users, 'Others']"
    y_label: '{{ result }} (%)'
    alt: The two groups differ by {{ crude }} points when the subgroups are put together, and by less within each subgroup.
examples:
  # By hand: 230/400 − 140/400 is 22.5 points, and 65% − 60% is 5.
  - params: {roles: [group, both, response, neither, neither], sizes: [300, 100, 100, 300], wins: [195, 60, 35, 80], subgroup: 0}
    answers: {confounder: t2, crude: 22.5, fair: 5}
