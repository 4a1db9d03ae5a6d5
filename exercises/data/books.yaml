# The ready quizzes that `statquiz init --book NAME` writes. A quiz is `about` those chapters or
# sections of its book. The first value of a convention is the book's own.

openintro:
  title: OpenIntro Statistics, 4th edition
  short_title: OpenIntro
  conventions:
    t_rule: always
    two_sample_df: [conservative, welch, pooled]
    percentile: [halves, linear, rank, matlab, minitab]
  quizzes:
    chapter1:
      title: 'Chapter 1: Introduction to data'
      about: [1]
      questions: [variable-types, study-parts, sampling-design, confounding, treatments]
    chapter2:
      title: 'Chapter 2: Summarizing data'
      about: [2]
      questions: [histogram-counts, distribution-shape, sample-sd, box-plot, segmented-bars]
    chapter3:
      title: 'Chapter 3: Probability'
      about: [3]
      questions: [addition-rule, conditional-table, fill-a-tree, successive-draws, variance]
    chapter4:
      title: 'Chapter 4: Distributions of random variables'
      about: [4]
      questions: [normal-area, geometric-wait, binomial-tail, negative-binomial, poisson-counts]
    chapter5:
      title: 'Chapter 5: Foundations for inference'
      about: [5]
      questions: [se-proportion, critical-value, poll-interval, changed-share-test, p-value-meaning]
    chapter6:
      title: 'Chapter 6: Inference for categorical data'
      about: [6]
      questions: [is-the-test-safe, share-gap-interval, two-rates-test, goodness-of-fit, chi-independence]
    chapter7:
      title: 'Chapter 7: Inference for numerical data'
      about: [7]
      questions: [claimed-mean-test, measured-twice, two-groups-test, power-sample-size, anova-table]
    chapter8:
      title: 'Chapter 8: Introduction to linear regression'
      about: [8]
      questions: [scatterplot-patterns, residuals, influential-points, slope-test, slope-interval]
    chapter9:
      title: 'Chapter 9: Multiple and logistic regression'
      about: [9]
      questions: [multiple-regression, adjusted-r-squared, residual-plots, logistic-regression]

openstax:
  title: OpenStax Introductory Statistics, 2nd edition
  short_title: OpenStax
  conventions:
    t_rule: always
    two_sample_df: [welch, conservative, pooled]
    percentile: [halves, linear, rank, matlab, minitab]
  quizzes:
    chapter1:
      title: 'Chapter 1: Sampling and data'
      about: [1]
      questions: [statistic-or-parameter, sampling-design, measurement-levels, relative-frequencies, treatments]
    chapter2:
      title: 'Chapter 2: Descriptive statistics'
      about: [2]
      questions: [stem-plot, histogram-counts, box-plot, frequency-table, distribution-shape, sample-sd]
    chapter3:
      title: 'Chapter 3: Probability topics'
      about: [3]
      questions: [two-dice, addition-rule, conditional-table, fill-a-tree, fill-a-venn-diagram]
    chapter4:
      title: 'Chapter 4: Discrete random variables'
      about: [4]
      questions: [expected-value, binomial-tail, geometric-wait, hypergeometric, poisson-counts]
    chapter5:
      title: 'Chapter 5: Continuous random variables'
      about: [5]
      questions: [uniform-range, exponential-wait]
    chapter6:
      title: 'Chapter 6: The normal distribution'
      about: [6]
      questions: [standard-units, empirical-rule, normal-area]
    chapter7:
      title: 'Chapter 7: The central limit theorem'
      about: [7]
      questions: [sampling-distribution, clt-conditions, clt-total, binomial-normal]
    chapter8:
      title: 'Chapter 8: Confidence intervals'
      about: [8]
      questions: [critical-value, interval-choice, interval-meaning, poll-interval, sample-size]
    chapter9:
      title: 'Chapter 9: Hypothesis testing with one sample'
      about: [9]
      questions: [state-hypotheses, error-types, known-sd-test, claimed-mean-test, changed-share-test]
    chapter10:
      title: 'Chapter 10: Hypothesis testing with two samples'
      about: [10]
      questions: [two-groups-test, gap-in-sds, two-machines-test, two-rates-test, measured-twice]
    chapter11:
      title: 'Chapter 11: The chi-square distribution'
      about: [11]
      questions: [chi-square-curve, goodness-of-fit, chi-independence, chi-homogeneity, variance-test]
    chapter12:
      title: 'Chapter 12: Linear regression and correlation'
      about: [12]
      questions: [read-line, scatterplot-patterns, residuals, correlation-test, regression-outliers]
    chapter13:
      title: 'Chapter 13: The F distribution and one-way ANOVA'
      about: [13]
      questions: [anova-setup, anova-table, f-curve, two-variances]

ap:
  title: AP Statistics, from fall 2026
  short_title: AP Statistics
  conventions:
    t_rule: always
    two_sample_df: [welch, conservative, pooled]
    percentile: [halves, linear, rank, matlab, minitab]
  quizzes:
    unit1a:
      title: 'Unit 1a: Exploring one-variable data'
      about: [1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9]
      questions: [variable-types, bar-chart-shares, dot-plot, distribution-shape, box-plot, compare-box-plots]
    unit1b:
      title: 'Unit 1b: Collecting data'
      about: [1.10, 1.11, 1.12, 1.13]
      questions: [study-parts, sampling-design, confounding, treatments, design-types]
    unit2a:
      title: 'Unit 2a: Probability'
      about: [2.1, 2.2, 2.3, 2.4, 2.5, 2.6, 2.7]
      questions: [segmented-bars, two-dice, percent-of-what, conditional-table, addition-rule]
    unit2b:
      title: 'Unit 2b: Random variables and their distributions'
      about: [2.8, 2.9, 2.10, 2.11, 2.12]
      questions: [expected-value, binomial-tail, empirical-rule, normal-area, clt-conditions]
    unit3a:
      title: 'Unit 3a: Inference for one proportion'
      about: [3.1, 3.2, 3.3, 3.4, 3.5, 3.6, 3.7, 3.8]
      questions: [se-proportion, poll-interval, is-the-test-safe, changed-share-test, error-types]
    unit3b:
      title: 'Unit 3b: Two proportions, and chi-square tests'
      about: [3.9, 3.10, 3.11, 3.12, 3.13, 3.14, 3.15]
      questions: [share-gap-chance, share-gap-interval, two-rates-test, expected-counts, chi-homogeneity]
    unit4:
      title: 'Unit 4: Inference for means'
      about: [4]
      questions: [small-sample-interval, claimed-mean-test, measured-twice, mean-gap-interval, two-groups-test]
    unit5:
      title: 'Unit 5: Regression'
      about: [5]
      questions: [scatterplot-patterns, correlation, read-line, residuals, residual-plots]

data8:
  title: Computational and Inferential Thinking (Data 8)
  short_title: Data 8
  conventions:
    z95: [2, 1.96]
    sd_divisor: n
    proportion_divisor: n
    percentile: rank
    median: [lower, middle]
  quizzes:
    chapter7:
      title: 'Chapter 7: Causality and visualization'
      about: [2, 7]
      questions: [confounding, bar-chart-shares, histogram-density, compare-bar-charts]
    chapter9:
      title: 'Chapter 9: Randomness'
      about: [9]
      questions: [two-dice, at-least-one, successive-draws]
    chapter10:
      title: 'Chapter 10: Sampling and empirical distributions'
      about: [10]
      questions: [statistic-or-parameter, serial-numbers]
    chapter11:
      title: 'Chapter 11: Testing hypotheses'
      about: [11]
      questions: [total-variation, benford, p-value-meaning]
    chapter12:
      title: 'Chapter 12: Comparing two samples'
      about: [12]
      questions: [permutation-test, causal-claim]
    chapter13:
      title: 'Chapter 13: Estimation'
      about: [13]
      questions: [quartiles, bootstrap-resample, bootstrap-interval, median-interval, median-difference]
    chapter14:
      title: 'Chapter 14: Why the mean matters'
      about: [14]
      questions: [frequency-table, sample-sd, chebyshev, empirical-rule, clt-conditions, sample-size]
    chapter15:
      title: 'Chapter 15: Prediction'
      about: [15]
      questions: [correlation, residuals, residual-plots, variance-split]
    chapter16:
      title: 'Chapter 16: Inference for regression'
      about: [16]
      questions: [bootstrap-slope, prediction-band, bootstrap-prediction]
    chapter17:
      title: 'Chapter 17: Classification'
      about: [17]
      questions: [nearest-neighbors, train-and-test, precision-recall, test-set-error]
    chapter18:
      title: 'Chapter 18: Updating predictions'
      about: [18]
      questions: [percent-of-what, three-sources, bayes-rule]

mit:
  title: Probability with calculus (MIT 6.041, spring 2006)
  short_title: MIT 6.041 lecture
  conventions:
    continuity: [with, without]
  quizzes:
    part1:
      title: 'Part 1: Probability models and conditioning'
      about: [1, 2, 3]
      questions: [sample-space, axioms, three-sources, independence-kinds, system-reliability]
    part2:
      title: 'Part 2: Counting'
      about: [4]
      questions: [arrangements, committees, partitions, hypergeometric]
    part3:
      title: 'Part 3: Discrete random variables'
      about: [5, 6, 7]
      questions: [pmf-of-a-function, variance, geometric-wait, joint-margins, linearity]
    part4:
      title: 'Part 4: Continuous random variables'
      about: [8, 9, 10]
      questions: [density-area, normal-area, joint-density, conditional-density, derived-density]
    part5:
      title: 'Part 5: Sums, transforms and prediction'
      about: [11, 12, 13, 14]
      questions: [convolution, moment-generating, total-variance, random-sum, covariance, least-mean-squares]
    part6:
      title: 'Part 6: Bernoulli and Poisson processes'
      about: [16, 17, 18]
      questions: [bernoulli-process, poisson-process, merge-split, random-incidence]
    part7:
      title: 'Part 7: Markov chains'
      about: [19, 20, 21]
      questions: [markov-steps, markov-classes, steady-state, absorption]
    part8:
      title: 'Part 8: Limit theorems'
      about: [15, 22, 23]
      questions: [chebyshev-poll, large-numbers, clt-total, binomial-normal, overbooking]
