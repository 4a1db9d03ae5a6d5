title: Cause, or only association?
skills: [causal-claim]
sections: [openintro 2.3, data8 12.2]
stories:
  - {people: office workers, treatment: used a standing desk, doing: using a standing desk, outcome: less back pain, measure: back pain, confounder: fitness}
  - {people: students, treatment: attended a tutoring program, doing: attending the program, outcome: higher grades, measure: grades, confounder: motivation}
  - {people: older adults, treatment: took a daily walk, doing: taking a daily walk, outcome: better sleep, measure: sleep, confounder: general health}
  - {people: drivers, treatment: used a coaching app, doing: using the app, outcome: lower fuel use, measure: fuel use, confounder: concern about costs}
params:
  assigned: draw.choice([true, false])
  sampled: draw.choice([true, false])
  clear: draw.choice([true, true, false])
  n: draw.step(120, 600, 20)
  p: draw.step(0.001, 0.008, 0.001) if clear else draw.step(0.25, 0.48, 0.01)
  shuffles: draw.step(2000, 9000, 1000)
  aim: draw.choice(['cause', 'reach', 'precision', 'stable'])
  about_groups: draw.choice([true, false])
  who_chose: >-
    draw.choice(['A coin toss decided which of them', 'A lottery decided which of them'] if assigned else
    ['The participants decided for themselves whether they', 'The researchers used their own judgment to decide which of them'])
  recruited: >-
    draw.choice(['drawn at random from a list of all of them'] if sampled else
    ['recruited through an advertisement', 'recruited from the streets near the research office'])
prompt: |
  Researchers want to learn about the {{ people }} of one state. They studied {{ n }} of these
  {{ people }}, {{ recruited }}. {{ who_chose }} {{ treatment }}. Those who did had {{ outcome }} on
  average. A permutation test of the difference gave a p-value of {{ p }}.
parts:
  extreme:
    ask: >-
      The test shuffled the group labels {{ shuffles | thousands }} times. About how many shuffles
      gave a difference at least as extreme as the observed one?
    answer: p * shuffles
    also: [p * (shuffles + 1) - 1]
    mistakes:
      - name: less extreme shuffles
        answer: (1 - p) * shuffles
        feedback: That many shuffles were less extreme than the observed difference.
  cause:
    kind: choice
    ask: What does the study support about {{ doing }} and {{ measure }}, for the people who took part?
    options:
      causes:
        text: There is good evidence of a link, and of cause and effect.
        feedback: That needs both a small p-value and groups that were formed by chance.
      linked:
        text: There is good evidence of a link, but not of a cause.
        feedback: That is the conclusion when the p-value is small, but people formed the groups by choice.
      nothing:
        text: There is little evidence of a link, though one may exist.
        feedback: That is the conclusion when the p-value is large, so that chance could explain the difference.
    answer: nothing if not clear else causes if assigned else linked
  reach:
    kind: choice
    ask: >-
      Does the design justify treating
      {% if about_groups %}the two groups as alike in {{ confounder }} at the start, apart from chance?
      {% else %}these {{ n }} as representative of all the {{ people }} in the state?{% endif %}
    options:
      by_sampling:
        text: Yes, because of how people came to be in the study
        feedback: >-
          {% if about_groups %}Drawing people at random makes a sample representative. It does not make two groups alike.
          {% else %}That needs people who were drawn at random from the whole state.{% endif %}
      by_groups:
        text: Yes, because of how the two groups were formed
        feedback: >-
          {% if about_groups %}That needs groups that were formed at random.
          {% else %}How the groups were formed says nothing about the people who were left out of the study.{% endif %}
      not_sampled:
        text: No, because of how people came to be in the study
        feedback: That is a reason to doubt that a sample is representative, and only if it was not drawn at random.
      not_assigned:
        text: No, because of how the two groups were formed
        feedback: That is a reason to doubt that the groups are alike, and only if they were not formed at random.
    answer: (by_groups if assigned else not_assigned) if about_groups else (by_sampling if sampled else not_sampled)
  plan:
    kind: choice
    ask: >-
      Another team plans a new study of the same question. Which step is meant to
      {{ {'cause': 'keep differences in ' ~ confounder ~ ' from biasing the comparison', 'reach': 'make the result extend to the whole state', 'precision': 'reduce the chance error in the difference', 'stable': 'make the p-value vary less when the test is run again on the same data'}[aim] }}?
    options:
      assign: {text: Assign people to the two groups at random., feedback: 'Random assignment makes the groups alike, apart from chance, in everything but the treatment.'}
      sample: {text: Draw people at random from the whole state., feedback: Random sampling makes the people in the study represent the population.}
      enlarge: {text: Put four times as many people in each group., feedback: Larger groups reduce chance error. They do not remove a bias.}
      reshuffle: {text: Use ten times as many shuffles in the test., feedback: More shuffles only give the p-value more precisely. The data stay the same.}
    answer: assign if aim == 'cause' else sample if aim == 'reach' else enlarge if aim == 'precision' else reshuffle
