title: Cause, or only association?
skills: [causal-claim]
stories:
  - {people: office workers, treatment: used a standing desk, outcome: less back pain, confounder: fitness}
  - {people: students, treatment: attended a tutoring program, outcome: higher grades, confounder: motivation}
  - {people: older adults, treatment: took a daily walk, outcome: better sleep, confounder: general health}
params:
  assigned: draw.choice([true, false])
  sampled: draw.choice([true, false])
  n: draw.step(120, 600, 20)
  p: draw.choice([0.001, 0.002, 0.004, 0.008])
prompt: |
  A study followed {{ n }} {{ people }},
  {{ 'a random sample of all those in one state' if sampled else 'who answered an advertisement' }}.
  {{ 'A coin toss decided which of them' if assigned else 'They decided for themselves whether they' }}
  {{ treatment }}. Those who did had {{ outcome }} on average, and a permutation test gave a
  p-value of {{ p }}.
parts:
  cause:
    kind: choice
    ask: What does the study support, for the people in it?
    options:
      causes:
        text: The treatment caused the difference.
        feedback: >-
          Who decided on the treatment? Shuffling labels afterwards cannot make the groups alike.
      linked:
        text: There is a link, but its cause is open.
        feedback: Could {{ confounder }} differ between the groups by more than chance?
      nothing:
        text: The difference is easily put down to chance.
        feedback: Look at the p-value.
      refuted:
        text: The treatment has been shown to do nothing.
        feedback: No study with this result could show that.
    answer: causes if assigned else linked
  reach:
    kind: choice
    ask: Does the design justify extending the finding to all {{ people }} in the state?
    options:
      by_sampling:
        text: Yes, because of how the people were recruited
        feedback: Were they a random sample?
      by_p:
        text: Yes, because of how small the p-value came out
        feedback: A p-value says nothing of who was left out.
      not_sampled:
        text: No, because of how the people were recruited
        feedback: Were they a random sample?
      not_all:
        text: No, because most of the state was not studied
        feedback: A random sample can speak for a population many times its size.
    answer: by_sampling if sampled else not_sampled
