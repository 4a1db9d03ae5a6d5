title: Do the counts fit the claimed shares?
skills: [goodness-of-fit]
sections: [openintro 6.3, openstax 11.2]
stories:
  - {source: A candy maker claims that each color makes up a certain share of its mix, items: candies, trait: colors, names: [Red, Blue, Green, Yellow, Orange, Brown]}
  - {source: A city claims that a certain share of its commuters use each way of getting to work, items: commuters, trait: ways of travel, names: [Car, Bus, Train, Bicycle, Walking, Other]}
  - {source: A library claims that each kind of book makes up a certain share of its loans, items: loans, trait: kinds of book, names: [Mystery, Romance, Science, History, Fantasy, Other]}
  - {source: A cafe claims that each drink makes up a certain share of its orders, items: drink orders, trait: drinks, names: [Coffee, Tea, Latte, Juice, Cocoa, Other]}
params:
  k: draw.integer(3, 6)
  labels: names[:k - 1] + names[5:]
  percents: 8 + draw.multinomial(25 - 2 * k, draw.uniform(0.1, 1, k)) * 4
  n: draw.step(120, 400, 10)
  observed: draw.multinomial(n, percents * exp(draw.normal(0, 2.4 / sqrt(n / 2), k)))
  alpha: draw.choice([0.01, 0.05, 0.1])
  rare: draw.step(0.6, 3.9, 0.1)
working:
  expected: n * percents / 100
  terms: (observed - expected)**2 / expected
require:
  - 0.002 < p < 0.45 and abs(p / alpha - 1) > 0.2 and min(observed) > 4
prompt: |
  {{ source }}. To test these shares, an analyst takes a random sample of {{ n }} {{ items }}.

  {{ table(['Claimed share', 'Count in the sample'], zip((percents / 100) | percent, observed), labels) }}
parts:
  statistic:
    ask: Find the chi-square statistic for the null hypothesis that all the claimed shares are right.
    answer: chi2_fit(observed, percents / 100).statistic
    tolerance: {relative: 0.015}
    points: 5
    mistakes:
      - name: divided by the observed counts
        answer: sum((observed - expected)**2 / observed)
        when: abs(sum((observed - expected)**2 / observed) / sum(terms) - 1) > 0.035
        feedback: Each squared gap is measured against the count that the null hypothesis expects.
        credit: 0.5
      - name: shares for counts
        answer: sum(terms) / n
        feedback: The formula needs counts, not proportions. Otherwise the sample size has no effect.
        credit: 0.25
      - name: percentages for counts
        answer: sum(terms) * 100 / n
        feedback: The formula needs counts. Percentages treat the sample as if it had 100 {{ items }}.
        credit: 0.25
      - name: equal expected counts
        answer: sum((observed - n / k)**2 / (n / k))
        feedback: The claimed shares are not all equal, so neither are the expected counts.
        credit: 0.25
  df:
    kind: count
    ask: How many degrees of freedom does the test have?
    answer: k - 1
    possible: df >= 1
    points: 1
    mistakes:
      - {name: sample size less one, answer: n - 1, feedback: 'In this test, the degrees of freedom depend on the number of categories.'}
      - {name: number of categories, answer: k, feedback: 'The counts must add up to the sample size, so they are not all free to vary.'}
  p:
    kind: p_value
    ask: Find the p-value.
    answer: chi2_p_value(statistic, df)
    points: 1.5
    mistakes:
      - {name: left tail, answer: 'chi2_cdf(statistic, df)', feedback: 'A poor fit makes the statistic large. Which tail is that?'}
      - {name: tail doubled, answer: '2 * chi2_p_value(statistic, df)', feedback: 'Squaring puts gaps of both signs in the same tail, so do not double it.'}
  conclusion:
    kind: choice
    ask: What do you conclude at the {{ alpha | percent }} significance level?
    points: 1.5
    options:
      reject:
        text: There is good evidence that at least one claimed share is wrong.
        feedback: This needs a p-value below the significance level.
      keep:
        text: There is too little evidence that any claimed share is wrong.
        feedback: This needs a p-value above the significance level.
      every:
        text: There is good evidence that every claimed share is wrong.
        feedback: The statistic adds up all the categories. It can be large even if some shares are right.
      proved:
        text: There is good evidence that all of the claimed shares are right.
        feedback: A test cannot show that its null hypothesis is true. Slightly different shares would fit too.
    answer: reject if p < alpha else keep
  needed:
    kind: count
    ask: >-
      A later study will have one more category, with a claimed share of only {{ rare }}%. The other
      shares will be larger. What is the smallest sample size for which every expected count is at least 5?
    answer: ceil(500 / rare)
    points: 3
    mistakes:
      - name: rounded down
        answer: floor(500 / rare)
        when: ceil(500 / rare) != floor(500 / rare)
        feedback: With that sample, the smallest expected count is still just under 5.
        credit: 0.5
      - name: five for each category
        answer: 5 * (k + 1)
        feedback: The sample does not split evenly. Which category has the smallest expected count?
solution_figures:
  tail:
    kind: density
    x: [0.01, max(1.3 * statistic, 3 * k)]
    y: chi2_pdf(x, df)
    shade: [statistic, inf]
    mark: statistic
    x_label: Chi-square
    alt: A chi-square curve with {{ df }} degrees of freedom, shaded to the right of {{ statistic }}.
examples:
  # The jurors of OpenIntro Statistics, section 6.3, where the statistic is 5.89.
  - params: {k: 4, n: 275, percents: [72, 7, 12, 9], observed: [205, 26, 25, 19], alpha: 0.05, rare: 2}
    answers: {statistic: 5.89, df: 3, p: 0.1171, conclusion: keep, needed: 250}
