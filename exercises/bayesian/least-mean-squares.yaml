title: The least mean squares estimate
skills: [lms-estimate]
sections: [mit 14]
stories:
  - {what: the number of fish in a trap, event: the float is bobbing}
  - {what: the number of people waiting in a shop, event: the door chime has rung in the last minute}
  - {what: the number of cars in a parking lot, event: the gate has opened in the last minute}
params:
  theta: sorted(draw.sample(range(1, 11), 3))
  prior: (1 + draw.multinomial(7, [1, 1, 1])) / 10
  chance: sorted(draw.sample(range(1, 10), 3)) / 10
working:
  post: array(bayes(prior, chance))
  post_not: array(bayes(prior, 1 - chance))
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
    points: 3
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
  otherwise:
    points: 2
    ask: Suppose instead that you observe that $B$ did not happen. Find the least mean squares estimate of $\Theta$.
    answer: expectation(theta, post_not)
    mistakes:
      - name: prior mean
        answer: expectation(theta, prior)
        feedback: That $B$ did not happen is an observation too. How likely is it for each value of $\Theta$?
      - name: not normalized
        answer: dot(theta, prior * (1 - chance))
        feedback: Prior × likelihood must be divided by the probability of what you observed.
        credit: 0.25
solution_figures:
  update:
    kind: bars
    labels: theta
    y: [prior, post]
    groups: ['Prior', 'Posterior, given B']
    x_label: Value of Θ
    y_label: Probability
    alt: For the values {{ theta }}, the prior is {{ prior }} and the posterior is {{ post | fixed(3) }}.
examples:
  # Of 100 cases, B happens in 10, 15 and 16, and fails in 40, 15 and 4.
  - params: {theta: [1, 2, 4], prior: [0.5, 0.3, 0.2], chance: [0.2, 0.5, 0.8]}
    answers: {before: 1.9, after: 104/41, otherwise: 86/59}
