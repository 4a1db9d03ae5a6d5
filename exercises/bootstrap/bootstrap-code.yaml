title: Write a bootstrap
skills: [bootstrap-code]
sections: [data8 14.2]
stories:
  - {what: response times}
  - {what: order values}
  - {what: repair costs}
params:
  example: round(draw.lognormal(draw.uniform(20, 80), 0.4, 9))
  unseen: round(draw.lognormal(draw.uniform(20, 200), 0.4, draw.integer(11, 17)))
  longer: round(draw.lognormal(draw.uniform(20, 200), 0.4, draw.integer(21, 31)))
  bug: draw.choice(['no_replacement', 'reused', 'wrong_size', 'wrong_size', 'short', 'short', 'sorted', 'doubled'])
prompt: |
  An analyst often needs the standard error of the median of some {{ what }}, such as
  these.
data: [example]
parts:
  function:
    kind: code
    points: 3
    ask: >-
      Write a function that draws `reps` bootstrap resamples of `data`, and returns the standard
      deviation of their medians. Use any random generator.
    signature: bootstrap_se(data, reps)
    inputs: [{data: unseen, reps: 4000}, {data: longer, reps: 3000}]
    answer: bootstrap(data, median, reps).se
    mistakes:
      - name: every resample alike
        answer: 0
        feedback: >-
          Every resample had the same median. Draw with replacement, and draw anew each
          time.
      - name: SD of the data
        answer: sd(data)
        feedback: That is how much single values vary, not how much their median does.
      - name: formula for a mean
        answer: sd(data) / sqrt(len(data))
        feedback: The formula $s/\sqrt n$ is for a mean. Draw resamples, and take the median of each.
      - name: means of resamples
        answer: bootstrap(data, mean, reps).se
        feedback: That is the standard error of the mean. Take the median of each resample.
      - name: formula for normal data
        answer: sqrt(pi / 2) * sd(data) / sqrt(len(data))
        feedback: The formula $1.253 s/\sqrt n$ is for large normal samples. Draw resamples instead.
  symptom:
    kind: choice
    ask: >-
      A classmate's function
      {{ {'no_replacement': 'draws each resample without replacement', 'wrong_size': 'draws resamples of 200 values each, from data with 50 different values', 'short': 'draws resamples of 3 values each, from data with 50 different values', 'sorted': 'sorts each resample before it takes the median', 'doubled': 'draws twice as many resamples as it was asked to', 'reused': 'draws one resample before its loop, and uses it every time'}[bug] }}.
      What will it return?
    options:
      zero:
        text: Zero, or only rounding error
        feedback: That happens only when every resample has the same median.
      small:
        text: A standard error that is too small, but not zero
        feedback: That happens when the resamples differ, but are larger than the sample.
      right:
        text: A standard error that is about right
        feedback: That needs new resamples of the sample's size, drawn with replacement.
      large:
        text: A standard error that is too large
        feedback: That happens when the resamples are smaller than the sample.
    answer: >-
      small if bug == 'wrong_size' else large if bug == 'short'
      else right if bug in ['sorted', 'doubled'] else zero
