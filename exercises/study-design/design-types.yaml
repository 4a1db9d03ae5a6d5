title: Blocks, pairs and blinding
skills: [design-types]
sections: [openintro 1.4, ap 1.13]
stories:
  - {people: adults with high blood pressure, product: a new pill, dummy: a pill that looks the same but has no active ingredient, response: blood pressure, feature: age}
  - {people: adults with dry skin, product: a new cream, dummy: a cream that looks the same but has no active ingredient, response: skin moisture, feature: age}
  - {people: runners, product: a caffeine drink, dummy: a drink that looks and tastes the same but has no active ingredient, response: running time, feature: weekly training distance}
  - {people: adults with hay fever, product: a new nasal spray, dummy: a spray that seems the same but has no active ingredient, response: airflow through the nose, feature: severity of symptoms}
pools:
  # The units, the two things compared, and what the units can be sorted by.
  settings:
    - [students, two study apps, grade average]
    - [typists, two keyboards, experience]
    - [drivers, two navigation apps, age]
    - [swimmers, two swimsuits, best time]
    - [office workers, two chairs, height]
    - [cyclists, two bike seats, weight]
    - [gardeners, two kinds of gloves, hand size]
    - [readers, two e-book readers, reading speed]
    - [cooks, two kitchen knives, experience]
    - [hikers, two backpacks, height]
  layouts: {plain: complete, strata_first: complete, blocked: block, twins: pairs, both: pairs, strata: layered, survey: simple}
params:
  n: draw.step(60, 240, 12)
  stratified: draw.choice([true, false])
  layout: draw.choice(['complete', 'block', 'pairs'])
  placebo: draw.choice([true, false], weights=[3, 2])
  subjects_blind: placebo and draw.choice([true, false], weights=[5, 1])
  staff_blind: draw.choice([true, false], weights=[3, 2])
  others: draw.sample(settings, 4)
  plans: draw.sample(['plain', 'strata_first', 'blocked', 'twins', 'both', 'strata', 'survey'], 4)
  right: '[layouts[each] for each in plans]'
  arms: draw.integer(3, 5)
  block_sizes: arms * array(draw.sample(list(range(5, 31)), 3))
  which_block: draw.integer(0, 2)
prompt: |
  Researchers test {{ product }} on {{ n }} {{ people }}.
  {% if stratified %}
  To find them, they split a large list of such people by region and pick some at random from each region.
  {% else %}
  To find them, they place an advertisement in several regions and take those who reply first.
  {% endif %}
  {% if layout == 'complete' %}
  They note each person's {{ feature }}, put all the names in one box, and draw half of them to get the product.
  {% elif layout == 'block' %}
  They sort the people into three equal groups by {{ feature }}, and draw half of each group at random to get the product.
  {% else %}
  They put each person with the one other who is closest in {{ feature }}, and toss a coin to decide which of the two gets the product.
  {% endif %}
  The others get {{ dummy if placebo else 'nothing' }}.
  {% if subjects_blind %}
  The subjects are not told whether they get the product.
  {% else %}
  The subjects are told whether they get the product.
  {% endif %}
  The staff who meet them and measure their {{ response }} {{ 'do not know' if staff_blind else 'know' }} who gets it.
parts:
  features:
    kind: multi
    ask: Which statements are true of this experiment?
    points: 3
    options:
      blocks:
        text: The treatments are assigned within blocks.
        when: layout != 'pairs'
        feedback: Blocks are groups of similar subjects, and each has its own random assignment. Groups used only to find subjects are not blocks.
      matched:
        text: It has a matched pairs design.
        feedback: In matched pairs, the random assignment is made separately for each two similar subjects.
      one_draw:
        text: It has a completely randomized design.
        feedback: In a completely randomized design, one random assignment covers all the subjects, with no grouping first.
      strata_used:
        text: The subjects are a stratified random sample.
        feedback: Strata are groups from which subjects are picked at random. They concern who is in the study, not who gets which treatment.
      no_placebo:
        text: It has a control group but no placebo.
        group: control
        feedback: A control group is there for comparison, and may get nothing at all. A placebo is a dummy treatment.
      with_placebo:
        text: Its control group gets a placebo.
        group: control
        feedback: A placebo is a dummy treatment that seems like the real one. Not every control group gets one.
      double:
        text: The experiment is double-blind.
        feedback: Double-blind means that neither the subjects nor the staff who deal with them know who gets what.
      staff:
        text: Those who measure the response are blinded.
        when: not subjects_blind
        feedback: To be blinded is not to know who gets which treatment. This is about the staff, whatever the subjects know.
    answer:
      blocks: layout == 'block'
      matched: layout == 'pairs'
      one_draw: layout == 'complete'
      strata_used: stratified
      no_placebo: not placebo
      with_placebo: placebo
      double: subjects_blind and staff_blind
      staff: staff_blind
  designs:
    kind: match
    ask: |
      Name the design of each of these four other studies.

      {% for plan in plans %}
      {% set who = others[loop.index0][0] %}
      {% set what = others[loop.index0][1] %}
      {% set by = others[loop.index0][2] %}
      {% if plan == 'plain' %}
      - **Study {{ loop.index }}** records the {{ by }} of 60 {{ who }}. It shuffles all their names, and gives one of {{ what }} to the first 30 and the other to the rest.
      {% elif plan == 'strata_first' %}
      - **Study {{ loop.index }}** picks 20 {{ who }} at random from each of three cities. It shuffles all 60 names together, and gives one of {{ what }} to the first 30 and the other to the rest.
      {% elif plan == 'blocked' %}
      - **Study {{ loop.index }}** sorts 60 {{ who }} into three groups of 20 by {{ by }}. In each group, a random 10 are given one of {{ what }} and the rest are given the other.
      {% elif plan == 'twins' %}
      - **Study {{ loop.index }}** ranks 60 {{ who }} by {{ by }}, to compare {{ what }}. A coin decides which of the top two people gets the first one, and the other gets the second. The same is done for the next two, and so on.
      {% elif plan == 'both' %}
      - **Study {{ loop.index }}** has 60 {{ who }} each try both of {{ what }}, in an order set by a coin. It compares each person's two results.
      {% elif plan == 'strata' %}
      - **Study {{ loop.index }}** sorts a list of {{ who }} into three groups by {{ by }}, and picks 20 at random from each. It asks which of {{ what }} they use.
      {% else %}
      - **Study {{ loop.index }}** shuffles a whole list of {{ who }}, and takes the first 60. It asks which of {{ what }} they use, and sorts the replies by {{ by }}.
      {% endif %}
      {% endfor %}
    rows: [Study 1, Study 2, Study 3, Study 4]
    options:
      complete: Completely randomized experiment
      block: Randomized block experiment, not in pairs
      pairs: Matched pairs experiment
      layered: Survey of a stratified random sample
      simple: Survey of a simple random sample
    answer: right
    points: 3
    mistakes:
      - name: blocks as strata
        answer: "['layered' if each == 'block' else each for each in right]"
        feedback: Is chance used here to pick people for the study, or to give them treatments?
      - name: strata as blocks
        answer: "['block' if plans[i] in ['strata', 'strata_first'] else right[i] for i in range(4)]"
        feedback: There are groups, but are treatments assigned separately inside each of them?
      - name: pairs missed
        answer: "['complete' if each == 'pairs' else each for each in right]"
        feedback: Look at what each toss of the coin decides. Could any split of the people into two halves come out of it?
  allocation:
    kind: count
    ask: >-
      A later experiment compares {{ arms - 1 }} different doses of the product with a control. It has {{ block_sizes[0] }} subjects from the north,
      {{ block_sizes[1] }} from the south and {{ block_sizes[2] }} from the west. It uses regions as blocks, and all treatments equally often
      in each block. How many subjects from the {{ ['north', 'south', 'west'][which_block] }} get the product, counting all the doses together?
    answer: block_sizes[which_block] // arms * (arms - 1)
    points: 1.5
    mistakes:
      - name: a whole block gets one treatment
        answer: block_sizes[which_block]
        feedback: Each block must hold every treatment, and the control is one of them.
      - name: one dose only
        answer: block_sizes[which_block] // arms
        feedback: That many get one particular dose.
        credit: 0.5
      - name: half as controls
        answer: block_sizes[which_block] // 2
        feedback: The control is used as often as each single dose. How many treatments does that make?
examples:
  - params: {stratified: true, layout: complete, placebo: false, subjects_blind: false, staff_blind: true, plans: [strata, blocked, both, strata_first], arms: 3, block_sizes: [30, 45, 60], which_block: 1}
    answers: {features: 'one_draw, strata_used, no_placebo, staff', designs: [layered, block, pairs, complete], allocation: 30}
