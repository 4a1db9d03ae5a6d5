title: Splitting the spread of the response
skills: [variance-split]
sections: [data8 15.6]
stories:
  - {x_is: midterm score, y_is: final score, unit: points, direction: 1}
  - {x_is: altitude, y_is: July temperature, unit: degrees, direction: -1}
  - {x_is: engine size, y_is: fuel economy, unit: miles per gallon, direction: -1}
params:
  r: direction * draw.step(0.35, 0.92, 0.01)
  sd_y: draw.step(4, 14, 0.1)
  zero: draw.choice([true, false])
prompt: |
  A least-squares line predicts {{ y_is }} from {{ x_is }}. The correlation is {{ r }}, and the SD
  of {{ y_is }} is {{ sd_y }} {{ unit }}. All SDs here use the same divisor.
parts:
  fitted_sd:
    points: 2
    ask: Find the SD of the fitted values.
    answer: abs(r) * sd_y
    mistakes:
      - name: sign kept
        answer: r * sd_y
        when: r < 0
        feedback: An SD cannot be negative.
        credit: 0.5
      - name: r squared
        answer: r ** 2 * sd_y
        feedback: $r^2$ is the ratio of the variances, not of the SDs.
  residual_sd:
    ask: Find the SD of the residuals.
    answer: sqrt(sd_y ** 2 - fitted_sd ** 2)
    mistakes:
      - name: SDs subtracted
        answer: sd_y - fitted_sd
        feedback: It is the variances of the fits and the residuals that add up.
      - name: no square root
        answer: (1 - r ** 2) * sd_y
        feedback: $1 - r^2$ is the ratio of the variances.
        credit: 0.25
      - name: r not squared
        answer: sqrt(1 - abs(r)) * sd_y
        feedback: The share of the variance that the line explains is $r^2$, not $r$.
  unrelated:
    kind: multi
    ask: With which of these do the residuals have a correlation {{ 'of exactly 0' if zero else 'that is not 0' }}?
    show: 3
    options:
      predictor:
        text: The {{ x_is }}
        feedback: Least squares leaves no linear trend in the residuals, so their correlation with the predictor is 0.
      fits:
        text: The fitted values
        feedback: The fitted values are a linear function of the predictor, so they too have a correlation of 0 with the residuals.
      response:
        text: The observed {{ y_is }}
        feedback: 'Each observed value includes its residual. Their correlation is $\sqrt{1 - r^2}$.'
      negated:
        text: Fitted minus observed {{ y_is }}
        feedback: That is the residual with its sign flipped, so the correlation is −1.
    answer: '[predictor, fits] if zero else [response, negated]'
  explained:
    kind: probability
    points: 2
    ask: What proportion of the variance of {{ y_is }} does the line explain?
    answer: r ** 2
    mistakes:
      - name: ratio of the SDs
        answer: abs(r)
        feedback: That is the ratio of the SDs. The question asks about variances.
      - name: share left over
        answer: 1 - r ** 2
        feedback: That is the proportion that the line leaves in the residuals.
        when: abs(r ** 2 - 0.5) > 0.02
solution_figures:
  split:
    kind: bars
    labels: "['Observed values', 'Fitted values', 'Residuals']"
    y: '[sd_y ** 2, fitted_sd ** 2, residual_sd ** 2]'
    y_label: Variance
    alt: The variance of the fitted values and that of the residuals add up to that of the observed values.
