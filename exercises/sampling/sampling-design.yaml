title: What a sample can support
skills: [sampling-design]
sections: [openintro 1.3, openstax 1.2, ap 1.11, ap 1.12]
pools:
  designs:
    - {kind: simple, text: 'a computer picks them from the full list, with every set of that size equally likely'}
    - {kind: simple, text: 'all names are mixed well in a drum, and these are drawn from it at random, one by one'}
    - {kind: stratified, text: 'the full list is split by age group, and a random sample is drawn from each group in proportion to its size'}
    - {kind: stratified, text: 'the full list is split by district, and a fixed fraction of each district is drawn at random'}
    - {kind: cluster, text: 'the full list is split into streets, a few streets are drawn at random, and everyone on them is asked'}
    - {kind: cluster, text: 'the full list is split into apartment buildings and blocks, some of these are drawn at random, and everyone in them is asked'}
    - {kind: systematic, text: 'a computer picks one of the first 20 names on the full list at random, and then every 20th name after it'}
    - {kind: systematic, text: 'the full list is put in order of account number, and every 15th name is taken, from a random start among the first 15'}
    - {kind: convenience, text: 'they are the first to walk past a stand outside one building on a weekday morning'}
    - {kind: convenience, text: 'they are friends and neighbors of the staff who run the survey'}
    - {kind: voluntary, text: 'a link is posted on a website, and these are the ones who chose to click it'}
    - {kind: voluntary, text: 'a radio host invites listeners to call in, and these are the ones who did'}
stories:
  - {who: A town council, people: residents, question: want more bike lanes}
  - {who: A credit union, people: members, question: would use a new branch}
params:
  design: draw.choice(designs)
  n: draw.step(300, 2000, 100)
  random: design.kind not in ['convenience', 'voluntary']
  # Each statement has two wordings, of which one is true.
  say: draw.integer(0, 1, 6)
prompt: |
  {{ who }} wants to know what share of its {{ people }} {{ question }}. It gets answers from
  {{ n | thousands }} of them:
  {{ design.text }}.{{ ' Everyone who is picked answers.' if random }}
parts:
  name:
    kind: choice
    ask: What kind of sample is this?
    options:
      simple:
        text: Simple random
        feedback: In a simple random sample, every set of that size is equally likely.
      stratified:
        text: Stratified
        feedback: A stratified sample draws at random within every group.
      cluster:
        text: Cluster
        feedback: A cluster sample draws whole groups at random.
      systematic:
        text: Systematic
        feedback: A systematic sample takes names at equal steps along a list, from a random start.
      convenience:
        text: Convenience
        feedback: In a convenience sample, the surveyor takes whoever is easy to reach.
      voluntary:
        text: Voluntary response
        feedback: In a voluntary response sample, people decide for themselves to take part.
    answer: design.kind
  supports:
    kind: multi
    points: 2
    ask: Which statements are true?
    show: 4
    options:
      chosen:
        text: "{{ 'A random draw' if say[0] else 'Human choice' }} decides which {{ people }} end up in the sample."
        feedback: "{{ 'A random draw picks the sample here, and no person has a say in it.' if random else 'Nothing is drawn at random here. The choices of people decide who answers.' }}"
      known:
        text: Each person's probability of being in the sample {{ 'can' if say[1] else 'cannot' }} be worked out from the design.
        feedback: "{{ 'The rules of the random draw fix that probability.' if random else 'There is no random draw, so nothing fixes that probability.' }}"
      larger:
        text: A larger sample, chosen in the same way, is a way to reduce {{ 'the variation from sample to sample' if say[2] else 'selection bias' }}.
        feedback: A share that is based on more answers tends to vary less. Any bias comes from the way of choosing, which stays the same.
      equally:
        text: "{{ 'Every set' if say[3] else 'Not every set' }} of {{ n | thousands }} {{ people }} is equally likely to be the sample."
        feedback: "{{ 'Equal chances for every set are what makes a sample simple random.' if design.kind == 'simple' else 'Only a simple random sample gives every set the same chance. This design favors some sets over others.' }}"
      describes:
        text: The survey gives the exact share {{ 'who said yes among the people who answered' if say[4] else 'who would say yes in the whole population' }}.
        feedback: The share among those who answered is simply counted. The share in the whole population can differ from it.
      general:
        text: The design {{ 'gives' if say[5] else 'lacks' }} a basis in probability for estimating the share among all the {{ people }}.
        feedback: "{{ 'A random draw from the full list links the sample to the whole population, apart from chance error.' if random else 'Those who answer may differ from the rest in ways that no formula measures.' }}"
    answer:
      chosen: (say[0] == 1) == random
      known: (say[1] == 1) == random
      larger: say[2] == 1
      equally: (say[3] == 1) == (design.kind == 'simple')
      describes: say[4] == 1
      general: (say[5] == 1) == random
