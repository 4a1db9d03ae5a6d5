title: What a sample can support
skills: [sampling-design]
pools:
  designs:
    - {kind: simple, text: 'a computer picks them from the full list, with every set of that size equally likely'}
    - {kind: simple, text: 'all names go into a drum, and these are drawn from it one by one'}
    - {kind: stratified, text: 'the full list is split by age group, and a random sample is drawn from each group in proportion to its size'}
    - {kind: stratified, text: 'the full list is split by district, and a fixed fraction of each district is drawn at random'}
    - {kind: cluster, text: 'the full list is split into streets, a few streets are drawn at random, and everyone on them is asked'}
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
  random: design.kind in ['simple', 'stratified', 'cluster']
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
      convenience:
        text: Convenience
        feedback: In a convenience sample, the surveyor takes whoever is easy to reach.
      voluntary:
        text: Voluntary response
        feedback: In a voluntary response sample, people put themselves forward.
    answer: design.kind
  supports:
    kind: multi
    points: 2
    ask: Which statements are true?
    show: 4
    options:
      general:
        text: The design justifies an estimate for all the {{ people }}.
        feedback: That needs chance, not people, to decide who is in the sample.
      biased:
        text: The way of choosing may favor people with one opinion.
        feedback: Did chance decide who is in the sample?
      larger:
        text: Ten times the sample, chosen in the same way, would remove any selection bias.
        when: not random
        feedback: A larger sample shrinks chance error. It does nothing to bias.
      describes:
        text: The result is right for those who answered, whatever it says of the rest.
        feedback: That is so for any design.
      measurable:
        text: Probability theory can say how far off the estimate is likely to be.
        feedback: That needs a known random mechanism.
      exact:
        text: The sample's share will equal the population's.
        feedback: Even the best design leaves chance error.
    answer: {general: random, biased: not random, describes: true, measurable: random}
