title: Which test fits the study?
skills: [choose-procedure]
sections: [openintro 7.5, openstax 11.5]
pools:
  designs:
    - test: z_mean
      text: >-
        A filling machine's SD is known to be 3 grams. An inspector weighs 20 random boxes to see whether the mean is 500 grams.
      why: One sample is measured, and the population's SD is known
    - test: z_mean
      text: >-
        Scores on a national exam have a population SD of 100. A state asks whether its mean is above 500, using 60 random scores.
      why: One mean is compared with a fixed number, and the population's SD is known
    - test: t_mean
      text: >-
        A reporter times 14 random ambulance calls to see whether the mean response takes over 8 minutes. Nothing else is known about the times.
      why: One mean is compared with a fixed number, and the SD must come from the sample
    - test: t_mean
      text: >-
        A chemist measures the lead in 11 random water samples, finds their mean and SD, and asks whether the true mean is under the legal limit.
      why: One mean is compared with a fixed limit, and the SD comes from the sample
    - test: one_share
      text: >-
        A campaign asks 600 random voters whether they support a tax, to see whether more than half of all voters do.
      why: One sample gives yes-or-no answers, and their share is compared with one half
    - test: one_share
      text: >-
        A buyer opens 400 random eggs from a farm to see whether fewer than 5% of its eggs are spoiled.
      why: Each egg is spoiled or not, and the one share is compared with a fixed rate
    - test: paired
      text: >-
        Each of 16 runners runs a mile once in light shoes and once in heavy shoes. Do the mean times differ?
      why: Each runner gives two times, so the two lists are not independent
    - test: paired
      text: >-
        In each of 12 pairs of twin lambs, one gets a new feed and the other the usual feed. Do the mean weight gains differ?
      why: The lambs are different animals, but each is matched with its twin
    - test: two_means
      text: >-
        Of 40 volunteers, 20 are chosen at random to drink coffee and the rest drink water. Do the mean reaction times differ?
      why: The groups have the same size, but nothing links a person in one to a person in the other
    - test: two_means
      text: >-
        An agent takes the rents of 18 random apartments in one town and 23 in another. Do the mean rents differ?
      why: A measurement is compared between two separate samples
    - test: two_shares
      text: >-
        A trial gives a vaccine to 900 people and a placebo to 900 others, and counts who falls ill. Is illness rarer with the vaccine?
      why: Two separate groups give yes-or-no results. The question is one-sided, which a chi-square test cannot be
    - test: two_shares
      text: >-
        A survey asks 300 random renters and 350 random owners whether they recycle. Are owners more likely to?
      why: Two separate samples give yes-or-no answers. The question is one-sided, which a chi-square test cannot be
    - test: fit
      text: >-
        A hospital sorts 700 random births by day of the week. Are all seven days equally likely?
      why: One sample is counted in several categories, and the counts are compared with stated shares
    - test: fit
      text: >-
        A lawyer sorts 240 random jurors into four age groups. Do the shares match those in the census?
      why: There is only one sample. The census gives the shares to compare its counts with
    - test: independence
      text: >-
        One random sample of 500 adults is asked for both their level of education (four levels) and their main news source (three kinds). Are the two related?
      why: One sample is classified in two ways
    - test: independence
      text: >-
        An insurer draws one random sample of 800 claims, and records each car's color (five colors) and type of damage (three types). Are the two related?
      why: One sample is drawn, and two categorical variables are recorded
    - test: homogeneity
      text: >-
        A college draws a separate random sample of 150 students at each of three campuses, and asks how they commute (four ways). Is the pattern the same at each?
      why: Several separate samples answer one categorical question
    - test: homogeneity
      text: >-
        A chain samples 200 lunch orders and, separately, 200 dinner orders, and records the drink (five kinds). Is the mix of drinks the same at both meals?
      why: Two samples are compared with each other, not with stated shares, over more than two categories
stories:
  - people: drivers
    task: a braking test
    one: with music
    two: without music
    groups: cities
    answer_about: favorite kind of vehicle
  - people: children
    task: a spelling test
    one: before lunch
    two: after lunch
    groups: schools
    answer_about: favorite sport
  - people: nurses
    task: a memory test
    one: after a day shift
    two: after a night shift
    groups: hospitals
    answer_about: preferred schedule
params:
  studies: draw.sample(designs, 5)
  n: draw.integer(9, 48)
  samples: draw.integer(3, 7)
  kinds: draw.integer(3, 8)
  each_size: draw.step(120, 300, 10)
prompt: |
  Assume that the conditions for a suitable test hold in each study.

  {% for each in studies %}
  **Study {{ loop.index }}.** {{ each.text }}

  {% endfor %}
parts:
  procedure:
    kind: match
    points: 5
    ask: Choose the test that best fits each study.
    rows: [Study 1, Study 2, Study 3, Study 4, Study 5]
    options:
      z_mean:
        text: One-sample $z$ test for a mean
        feedback: This compares one mean with a fixed number, when the population's SD is known.
      t_mean:
        text: One-sample $t$ test, on unpaired values
        feedback: >-
          This compares one mean with a fixed number, when the SD is estimated. It needs measurements,
          not counts.
      one_share:
        text: One-sample $z$ test for a proportion
        feedback: This compares the share of yes answers in one sample with a fixed number.
      paired:
        text: Paired $t$ test, on differences
        feedback: This needs measurements that come in linked pairs. Equal group sizes are not enough.
      two_means:
        text: Two-sample $t$ test for independent means
        feedback: This compares measurements in two groups with no link between their members.
      two_shares:
        text: Two-sample $z$ test for proportions
        feedback: This compares the shares of yes answers in two separate groups.
      fit:
        text: Chi-square test of goodness of fit
        feedback: This compares one sample's counts in several categories with stated shares.
      independence:
        text: Chi-square test of independence
        feedback: This is for one sample that is classified by two categorical variables.
      homogeneity:
        text: Chi-square test of homogeneity
        feedback: This compares separate samples on one categorical variable, and has no direction.
    answer: '[each.test for each in studies]'
  df_means:
    kind: count
    points: 1.5
    ask: >-
      In another study, each of {{ n }} {{ people }} takes {{ task }} {{ one }}, and again {{ two }}.
      The question is whether the mean scores differ. How many degrees of freedom does the
      test that fits this study have?
    answer: n - 1
    mistakes:
      - name: paired as independent
        answer: 2 * n - 2
        feedback: That is for two separate groups. Are these scores from different people?
      - name: n degrees of freedom
        answer: n
        feedback: Estimating a mean uses up a degree of freedom.
        credit: 0.5
  df_counts:
    kind: count
    points: 1.5
    ask: >-
      A final study asks {{ each_size }} random {{ people }} in each of {{ samples }} {{ groups }} for
      their {{ answer_about }}, from a list of {{ kinds }} choices. The question is whether the pattern
      of answers is the same in all the {{ groups }}. How many degrees of freedom does the
      test that fits this study have?
    answer: (samples - 1) * (kinds - 1)
    mistakes:
      - name: homogeneity as fit
        answer: kinds - 1
        feedback: >-
          That is for one sample compared with stated shares. Here the samples are compared with each
          other.
      - name: cells less one
        answer: samples * kinds - 1
        feedback: >-
          That treats the table as one long list. Its row and column totals both limit the counts.
      - name: t for counts
        answer: samples * each_size - 1
        feedback: >-
          The answers are categories, not measurements, so the number of people does not set the degrees
          of freedom.
examples:
  - params: {n: 16, samples: 3, kinds: 4}
    answers: {df_means: 15, df_counts: 6}
