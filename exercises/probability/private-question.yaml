title: A survey that keeps a secret
skills: [total-probability, bayes-rule, conditional]
sections: [openintro 3.2, mit 2]
stories:
  - {people: students, person: student, question: 'Have you ever copied homework?', did: has copied homework, have: have copied homework}
  - {people: drivers, person: driver, question: 'Have you ever sent a text while driving?', did: has sent a text while driving, have: have sent a text while driving}
  - {people: employees, person: employee, question: 'Have you ever pretended to be sick?', did: has pretended to be sick, have: have pretended to be sick}
params:
  honest: draw.step(0.5, 0.75, 0.05)
  forced: draw.step(0.1, 0.9 - honest, 0.05)
  guess: draw.step(0.1, 0.6, 0.01)
  observed: round(forced + honest * draw.uniform(0.1, 0.6), 2)
working:
  denied: 1 - honest - forced
prompt: |
  A survey asks {{ people }}, "{{ question }}" To keep the answer private, each {{ person }} first spins
  a spinner that nobody else can see, and does what it says.

  {{ table(['Probability'], [[honest], [forced], [1 - honest - forced]], ['Tell the truth', 'Say yes, whatever the truth is', 'Say no, whatever the truth is']) }}
parts:
  expected:
    skills: [total-probability]
    kind: probability
    ask: >-
      At a first location, {{ guess | percent }} of the {{ people }} {{ have }}. Find the probability
      that one picked at random there says yes.
    answer: honest * guess + forced
    points: 2
    mistakes:
      - name: forced answers left out
        answer: honest * guess
        feedback: Some say yes only because the spinner tells them to.
        credit: 0.25
      - name: forced answers of one group only
        answer: honest * guess + forced * (1 - guess)
        feedback: The spinner can tell anyone to say yes, whatever the truth is.
        credit: 0.25
  share:
    skills: [total-probability]
    kind: probability
    ask: >-
      At a second location, the probability of a yes is {{ observed }}. What proportion of the
      {{ people }} there {{ have }}?
    answer: (observed - forced) / honest
    points: 3
    mistakes:
      - name: answers taken as true
        answer: observed
        feedback: That counts the answers that the spinner forced.
      - name: not scaled up
        answer: observed - forced
        feedback: That is the chance of being told to tell the truth and then saying yes. Not everyone is told to.
        credit: 0.25
  given_yes:
    skills: [bayes-rule, conditional]
    kind: probability
    ask: At the second location, one {{ person }} says yes. Find the probability that this {{ person }} {{ did }}.
    answer: share * (honest + forced) / observed
    mistakes:
      - name: forced true answers left out
        answer: share * honest / observed
        feedback: A yes that the spinner forced can still happen to be true.
        credit: 0.5
      - name: condition reversed
        answer: honest + forced
        feedback: That is the chance of a yes from someone who {{ did }}. You are asked for the reverse.
  spinner:
    skills: [bayes-rule, conditional]
    kind: probability
    points: 2
    ask: At the second location, another {{ person }} says no. Find the probability that the spinner said "Say no."
    answer: denied / (1 - observed)
    mistakes:
      - name: answer ignored
        answer: denied
        feedback: That is the chance before you hear the answer. Those who said yes are now ruled out.
solution_figures:
  paths:
    kind: tree
    branches:
      - ['Tell the truth', honest, [['Yes', 'p'], ['No', '1 − p']]]
      - ['Say yes', forced, [['Yes', 1]]]
      - ['Say no', denied, [['No', 1]]]
    alt: >-
      With probability {{ honest }} the spinner asks for the truth, which is yes with probability p. It forces a yes with
      probability {{ forced }}, and a no with probability {{ denied }}.
examples:
  - params: {honest: 0.5, forced: 0.25, guess: 0.4, observed: 0.35}
    answers: {expected: 0.45, share: 0.2, given_yes: 0.4285714286, spinner: 0.3846153846}
