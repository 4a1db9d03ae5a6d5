title: Write a bootstrap
skills: [bootstrap-code]
stories:
  - {statistic: median, what: response times}
  - {statistic: mean, what: order values}
params:
  example: round(draw.lognormal(draw.uniform(20, 80), 0.4, 9))
  unseen: round(draw.lognormal(draw.uniform(20, 200), 0.4, draw.integer(11, 17)))
  longer: round(draw.lognormal(draw.uniform(20, 200), 0.4, draw.integer(21, 31)))
  bug: draw.choice(['no_replacement', 'wrong_size', 'wrong_size', 'reused'])
prompt: |
  An analyst often needs the standard error of the {{ statistic }} of some {{ what }}, such as
  these.
data: [example]
parts:
  function:
    kind: code
    points: 3
    ask: >-
      Write a function that draws `reps` bootstrap resamples of `data`, and returns the standard
      deviation of their {{ statistic }}s. Use any random generator.
    signature: bootstrap_se(data, reps)
    inputs: [{data: unseen, reps: 4000}, {data: longer, reps: 3000}]
    answer: >-
      bootstrap(data, median, reps).se if statistic == 'median' else bootstrap(data, mean,
      reps).se
    mistakes:
      - name: every resample alike
        answer: 0
        feedback: >-
          Every resample had the same {{ statistic }}. Draw with replacement, and draw afresh each
          time.
      - name: SD of the data
        answer: sd(data)
        feedback: That is how much single values vary, not how much their {{ statistic }} does.
      - name: the other statistic
        answer: >-
          bootstrap(data, mean, reps).se if statistic == 'median' else bootstrap(data, median,
          reps).se
        feedback: Take the {{ statistic }} of each resample.
        credit: 0.5
  symptom:
    kind: choice
    ask: >-
      A classmate's function
      {{ {'no_replacement': 'draws each resample without replacement', 'wrong_size': 'draws resamples of `reps` values each, with `reps` in the thousands', 'reused': 'draws one resample before its loop, and uses it every time'}[bug] }}.
      What will it return?
    options:
      zero:
        text: Zero for any data, apart from rounding error
        feedback: Must all of its resamples hold the same values?
      small:
        text: Far too little, though its resamples do differ
        feedback: Can its resamples hold different values at all?
      right:
        text: About the right standard error
        feedback: A resample must mimic a fresh sample of the same size.
      large:
        text: Far too much, as its resamples differ too widely
        feedback: Does this bug make the resamples more alike, or less?
    answer: small if bug == 'wrong_size' else zero
