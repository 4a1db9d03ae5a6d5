title: Stating the hypotheses
skills: [test-setup]
sections: [openintro 7.1, openstax 9.1, ap 4.4]
pools:
  questions:
    - about: mean
      claim: A label says that a phone's battery lasts an average of
      rest: 'hours'
      low: 11
      high: 22
      upper: A reviewer suspects that it does better than that.
      lower: A reviewer suspects that the label overstates it.
      both: A reviewer wants to know whether the label is off in any way.
    - about: mean
      claim: Last year's records put the average wait at a clinic at
      rest: 'minutes'
      low: 18
      high: 45
      upper: The director fears that waits have grown.
      lower: The director hopes that a new system has cut the wait.
      both: The director wonders whether waits have changed.
    - about: mean
      claim: A machine is set to put an average of
      rest: 'grams of tea in a box'
      low: 40
      high: 95
      upper: The owner suspects that it overfills.
      lower: An inspector suspects that it underfills.
      both: A technician checks whether it has drifted from its setting.
    - about: mean
      claim: A handbook says that students study an average of
      rest: 'hours a week'
      low: 12
      high: 25
      upper: A dean believes that the handbook understates it.
      lower: A dean believes that they fall short of that.
      both: A dean asks whether the figure is still accurate.
    - about: share
      claim: A seed company says that
      rest: '% of its seeds sprout'
      low: 62
      high: 85
      upper: A gardener thinks that the company is too modest.
      lower: A gardener thinks that the company exaggerates.
      both: A laboratory checks whether the figure is accurate.
    - about: share
      claim: The last census found that
      rest: '% of a city''s homes were rented'
      low: 25
      high: 58
      upper: A planner expects that renting has spread.
      lower: A planner expects that renting has declined.
      both: A planner asks whether that has shifted.
    - about: share
      claim: An airline's records show that
      rest: '% of its flights were late last year'
      low: 14
      high: 30
      upper: A travel writer suspects that delays are now more common.
      lower: A manager hopes to show that delays are now rarer.
      both: An auditor asks whether the rate has moved since then.
    - about: share
      claim: A theory predicts that
      rest: '% of a plant''s seedlings have white flowers'
      low: 20
      high: 45
      upper: A rival theory predicts more white flowers.
      lower: A rival theory predicts fewer white flowers.
      both: A botanist tests whether the prediction is wrong.
stories:
  - {who: A roaster, quantity: weight of its bags of coffee, units: grams, low: 300, high: 500}
  - {who: A bus company, quantity: length of a trip to the airport, units: minutes, low: 40, high: 90}
  - {who: A dairy, quantity: calcium in a cup of its milk, units: milligrams, low: 270, high: 320}
params:
  studies: draw.sample(questions, 4)
  tails: draw.choice(['upper', 'lower', 'both'], 4)
  stated: '[draw.integer(each.low, each.high) for each in studies]'
  seen: '[value + draw.choice([-4, -3, -2, 2, 3, 4]) for value in stated]'
  target: draw.step(low, high, 5)
  found: target + draw.choice([-6, -4, -3, 3, 4, 6])
  drafts: draw.sample(['sound', 'sample', 'observed', 'swapped', 'peeked'], 3)
working:
  scale: "array([100 if each.about == 'share' else 1 for each in studies])"
prompt: |
  In each study, the question was chosen before the random sample was taken.

  {% for each in studies %}
  **Study {{ loop.index }}.** {{ each.claim }} {{ stated[loop.index0] }}{{ '' if each.about == 'share' else ' ' }}{{ each.rest }}. {{ each[tails[loop.index0]] }}
  The sample gives {{ seen[loop.index0] }}{{ '%' if each.about == 'share' else '' }}.

  {% endfor %}
parts:
  alternative:
    kind: match
    points: 4
    ask: >-
      Choose the form of each study's alternative hypothesis. A subscript 0 marks the value in the null
      hypothesis.
    rows: [Study 1, Study 2, Study 3, Study 4]
    options:
      mean_upper:
        text: >-
          $H_a: \mu > \mu_0$
        feedback: >-
          This asks whether a population mean is above a stated value. Go by the question, not by the
          sample.
      mean_lower:
        text: >-
          $H_a: \mu < \mu_0$
        feedback: >-
          This asks whether a population mean is below a stated value. Go by the question, not by the
          sample.
      mean_both:
        text: >-
          $H_a: \mu \ne \mu_0$
        feedback: This is for a question about a population mean that names no direction.
      share_upper:
        text: >-
          $H_a: p > p_0$
        feedback: >-
          This asks whether a population share is above a stated value. Go by the question, not by the
          sample.
      share_lower:
        text: >-
          $H_a: p < p_0$
        feedback: >-
          This asks whether a population share is below a stated value. Go by the question, not by the
          sample.
      share_both:
        text: >-
          $H_a: p \ne p_0$
        feedback: This is for a question about a population share that names no direction.
      sample_mean:
        text: >-
          $H_a: \bar x \ne \mu_0$
        feedback: The sample mean is known once the data are in, so no hypothesis is about it.
      sample_share:
        text: >-
          $H_a: \hat p \ne p_0$
        feedback: The sample share is known once the data are in, so no hypothesis is about it.
    answer: >-
      [{'mean': {'upper': mean_upper, 'lower': mean_lower, 'both': mean_both},
      'share': {'upper': share_upper, 'lower': share_lower, 'both': share_both}}[each.about][tail]
      for each, tail in zip(studies, tails)]
  null_value:
    kind: table
    points: 3
    ask: Give the value in each study's null hypothesis. Write a share as a proportion between 0 and 1.
    rows: [Study 1, Study 2, Study 3, Study 4]
    answer: stated / scale
    mistakes:
      - name: the sample's value
        answer: seen / scale
        feedback: That is what the sample gave. The null hypothesis is fixed before there are any data.
  flaw:
    kind: match
    points: 1.5
    ask: |
      {{ who }} plans to test whether the mean {{ quantity }} differs from {{ target }} {{ units }}. Its sample
      then has a mean of {{ found }}. Three students write these pairs of hypotheses. Judge each pair.

      {% for draft in drafts %}
      **Pair {{ loop.index }}.**
      {% if draft == 'sound' %}$H_0: \mu = {{ target }}$ against $H_a: \mu \ne {{ target }}$
      {% elif draft == 'sample' %}$H_0: \bar x = {{ target }}$ against $H_a: \bar x \ne {{ target }}$
      {% elif draft == 'observed' %}$H_0: \mu = {{ found }}$ against $H_a: \mu \ne {{ found }}$
      {% elif draft == 'swapped' %}$H_0: \mu \ne {{ target }}$ against $H_a: \mu = {{ target }}$
      {% else %}$H_0: \mu = {{ target }}$ against $H_a: \mu {{ '>' if found > target else '<' }} {{ target }}$
      {% endif %}

      {% endfor %}
    rows: [Pair 1, Pair 2, Pair 3]
    options:
      sound:
        text: The pair is right just as it is written.
        feedback: Check the symbol, the number, where the equals sign is, and the direction.
      sample:
        text: It is about a statistic, not a parameter.
        feedback: That fault shows in the symbol. Does it stand for the sample or the population?
      observed:
        text: It takes its number from the sample.
        feedback: That fault shows in the number. Was it known before the data came in?
      swapped:
        text: It has the null and the alternative swapped.
        feedback: That fault shows in the equals sign. Which hypothesis should hold it?
      peeked:
        text: It takes its direction from the sample.
        feedback: That fault shows as a one-sided alternative for a question with no direction.
    answer: drafts
