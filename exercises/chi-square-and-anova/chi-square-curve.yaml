title: Working with a chi-square distribution
skills: [chi-f-laws]
sections: [openstax 11.1]
stories:
  - {who: A factory, unit: part, readings: dimensions, fine: a machine that is set correctly}
  - {who: A weather service, unit: station, readings: sensors, fine: a station that works properly}
  - {who: A medical lab, unit: analyzer, readings: control samples, fine: an analyzer that works properly}
params:
  df: draw.integer(3, 20)
  total: round(chi2_quantile(1 - exp(draw.uniform(log(0.003), log(0.25))), df), 1)
  second: df + 4 if df < 12 else df - 5
  risk: draw.choice([0.1, 0.05, 0.01, 0.005])
  other_sd: draw.step(6.4, 12.8, 0.01)
  other_df: round(other_sd**2 / 2)
  shown_sd: round(sqrt(2 * other_df), 2)
prompt: |
  {{ who }} checks {{ df }} {{ readings }} for each {{ unit }}, and finds how far each one is from its
  correct value. It turns these errors into $z$-scores, squares the scores, and adds them up. For {{ fine }}, the scores are
  independent and standard normal, so the total $X$ has a chi-square distribution. A large total is
  a sign of trouble.
parts:
  moments:
    kind: table
    ask: Find the mean and the standard deviation of $X$ for {{ fine }}.
    rows: [Mean, Standard deviation]
    answer: '[df, sqrt(2 * df)]'
    points: 2
    mistakes:
      - name: variance for SD
        answer: '[df, 2 * df]'
        feedback: Twice the degrees of freedom is the variance. One step is missing.
      - name: one degree of freedom lost
        answer: '[df - 1, sqrt(2 * (df - 1))]'
        feedback: Nothing is estimated here, so each squared score gives one degree of freedom.
  p:
    kind: p_value
    ask: >-
      One {{ unit }} has a total of {{ total }}. Find its p-value, which is the chance of a total at
      least this large for {{ fine }}.
    answer: chi2_p_value(total, df)
    also: ['chi2_p_value(total, max(moments[0], 1))']
    points: 2
    mistakes:
      - name: left tail
        answer: chi2_cdf(total, df)
        feedback: That is the chance of a smaller total. Which side of the curve holds the larger ones?
      - name: tail doubled
        answer: 2 * chi2_p_value(total, df)
        feedback: Only large totals are a sign of trouble, so only one tail counts.
  cutoff:
    ask: >-
      A second check uses {{ second }} {{ readings }} in the same way. An alarm sounds if its total is
      above a cutoff. Which cutoff gives a {{ risk | percent }} chance of an alarm when nothing is wrong?
    answer: chi2_quantile(1 - risk, second)
    tolerance: {absolute: 0.06}
    points: 3
    mistakes:
      - name: left tail
        answer: chi2_quantile(risk, second)
        feedback: That cutoff has {{ risk | percent }} of the area to its left. An alarm sounds on the right.
      - name: risk split between two tails
        answer: chi2_quantile(1 - risk / 2, second)
        feedback: A small total sounds no alarm, so all of the {{ risk | percent }} belongs in one tail.
        credit: 0.25
      - name: one degree of freedom lost
        answer: chi2_quantile(1 - risk, second - 1)
        feedback: Nothing is estimated here, so each squared score gives one degree of freedom.
        credit: 0.5
  back:
    kind: count
    ask: >-
      Another chi-square distribution has a standard deviation of about {{ shown_sd }}. How many
      degrees of freedom does it have?
    answer: round(shown_sd**2 / 2)
    points: 2
    mistakes:
      - name: SD taken as 2 df
        answer: round(shown_sd / 2)
        feedback: It is the variance that equals twice the degrees of freedom.
      - name: factor 2 lost
        answer: round(shown_sd**2)
        feedback: That is the variance. How is it related to the degrees of freedom?
solution_figures:
  tail:
    kind: density
    x: [0, max(total + 3, df + 4 * sqrt(2 * df))]
    y: chi2_pdf(x, df)
    shade: [total, inf]
    mark: total
    x_label: Total
    alt: A chi-square curve with {{ df }} degrees of freedom, shaded to the right of {{ total }}.
examples:
  # A printed table has 18.31 at 10 degrees of freedom, and 23.68 at 14, for a tail of 0.05.
  - params: {df: 10, total: 18.307, risk: 0.05, shown_sd: 10}
    answers: {p: 0.05, cutoff: 23.685, back: 50}
