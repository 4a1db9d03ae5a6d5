title: The least mean squares estimate
skills: [lms-estimate]
stories:
  - {what: the number of fish in a trap, event: the float is bobbing}
  - {what: the number of people waiting in a shop, event: the door chime has rung in the last minute}
params:
  theta: sorted(draw.sample(range(1, 11), 3))
  prior: (1 + draw.multinomial(7, [1, 1, 1])) / 10
  chance: sorted(draw.sample(range(1, 10), 3)) / 10
working:
  post: array(bayes(prior, chance))
prompt: |
  Let $\Theta$ be {{ what }}, and $B$ the event that {{ event }}.

  {{ table(['$\\theta$'] + theta | list, [['$P(\\Theta = \\theta)$'] + prior | list, ['$P(B \\mid \\Theta = \\theta)$'] + chance | list]) }}
parts:
  before:
    ask: With no observation, which estimate of $\Theta$ has the least mean squared error?
    answer: expectation(theta, prior)
    mistakes:
      - name: mode for mean
        answer: theta[argmax(prior)]
        feedback: >-
          The most probable value is wrong least often. Squared error is least somewhere else.
  after:
    points: 2
    ask: You observe $B$. Find the least mean squares estimate of $\Theta$ now.
    answer: expectation(theta, post)
    mistakes:
      - name: mode for mean
        answer: theta[argmax(post)]
        feedback: That is the MAP estimate, which does not minimize squared error.
      - name: prior mean
        answer: before
        feedback: The observation changes the probabilities. Find the posterior first.
      - name: not normalized
        answer: dot(theta, prior * chance)
        feedback: Prior × likelihood must be divided by $P(B)$.
        credit: 0.25
  error:
    ask: Find the mean squared error of that estimate, given $B$.
    answer: dot((theta - after) ** 2, post)
    mistakes:
      - name: prior variance
        answer: law_variance(theta, prior)
        feedback: Given $B$, errors are weighted by the posterior.
      - name: SD for MSE
        answer: sqrt(law_variance(theta, post))
        feedback: That is the root of the mean squared error.
        credit: 0.5
