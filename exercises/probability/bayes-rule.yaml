title: True and false alarms
skills: [bayes-rule, total-probability]
sections: [openintro 3.2, ap 2.6, data8 18.2, mit 2]
stories:
  - setting: A clinic screens its patients for a thyroid disorder.
    item: patient
    state: has the disorder
    haves: patients with the disorder
    lacks: patients without the disorder
    flag: tests positive
    not_flag: tests negative
    low: 0.01
    high: 0.09
  - setting: A mail server runs every message through a spam filter.
    item: message
    state: is spam
    haves: spam messages
    lacks: real messages
    flag: is blocked
    not_flag: is let through
    low: 0.08
    high: 0.35
  - setting: A factory scans every weld for cracks.
    item: weld
    state: is cracked
    haves: cracked welds
    lacks: good welds
    flag: fails the scan
    not_flag: passes the scan
    low: 0.02
    high: 0.14
  - setting: An insurer runs every claim through a fraud check.
    item: claim
    state: is fraudulent
    haves: fraudulent claims
    lacks: honest claims
    flag: is flagged
    not_flag: is cleared
    low: 0.015
    high: 0.1
params:
  prior: round(draw.uniform(low, high), 3)
  hit: draw.step(0.78, 0.97, 0.01)
  false_alarm: draw.step(0.02, 0.16, 0.01)
  goal: draw.step(0.6, 0.95, 0.05)
  specificity_given: draw.choice([true, false])
  change: draw.choice(['rarer', 'commoner', 'fewer_alarms', 'more_misses', 'volume', 'both_halved'])
require:
  - posterior < goal - 0.05
prompt: |
  {{ setting }} A {{ item }} picked at random {{ state }} with probability {{ prior }}.

  - Among {{ haves }}, the chance that one {{ flag }} is {{ hit | percent }}.
  {% if specificity_given %}
  - Among {{ lacks }}, the chance that one {{ not_flag }} is {{ (1 - false_alarm) | percent }}.
  {% else %}
  - Among {{ lacks }}, the chance that one {{ flag }} is {{ false_alarm | percent }}.
  {% endif %}
parts:
  flagged:
    kind: probability
    ask: Find the probability that a {{ item }} picked at random {{ flag }}.
    answer: total_probability([prior, 1 - prior], [hit, false_alarm])
    points: 2
    mistakes:
      - name: false alarms left out
        answer: prior * hit
        feedback: That is one way for it to happen. What about {{ lacks }}?
        credit: 0.25
      - name: unweighted mean
        answer: (hit + false_alarm) / 2
        feedback: The two kinds of {{ item }} are not equally common, so their rates cannot count equally.
      - name: unweighted sum
        answer: hit + false_alarm
        when: hit + false_alarm < 1
        feedback: Each rate applies to only some of the {{ item }}s. Weight it by their share.
      - name: complement not taken
        answer: prior * hit + (1 - prior) * (1 - false_alarm)
        feedback: That is the chance that the result is right. Which rate do you need for {{ lacks }}?
        credit: 0.25
  posterior:
    kind: probability
    ask: A {{ item }} {{ flag }}. What is the probability that this {{ item }} {{ state }}?
    answer: prior * hit / flagged
    points: 2
    mistakes:
      - name: condition reversed
        answer: hit
        feedback: >-
          That is the chance of the result given the truth. You know the result and are asked about
          the truth.
      - name: prior ignored
        answer: hit / (hit + false_alarm)
        feedback: That treats the two kinds of {{ item }} as equally common. Are they?
        credit: 0.25
      - name: not normalized
        answer: prior * hit
        feedback: That is a share of all {{ item }}s. The result has ruled many of them out.
        credit: 0.25
  missed:
    kind: probability
    ask: Another {{ item }} {{ not_flag }}. What is the probability that this one {{ state }}?
    answer: prior * (1 - hit) / (1 - flagged)
    mistakes:
      - name: condition reversed
        answer: 1 - hit
        feedback: That is the chance of this result given the truth. You are asked for the reverse.
      - name: complement of the posterior
        answer: 1 - posterior
        feedback: Subtracting from 1 changes the event and keeps the condition. Here the condition changed.
      - name: not normalized
        answer: prior * (1 - hit)
        feedback: That is a share of all {{ item }}s. Only those with this result are still possible.
        credit: 0.25
  effect:
    kind: choice
    ask: |
      {% if change == 'rarer' %}
      Suppose that {{ haves }} became rarer.
      {% elif change == 'commoner' %}
      Suppose that {{ haves }} became more common.
      {% elif change == 'fewer_alarms' %}
      Suppose that among {{ lacks }}, the chance that one {{ flag }} were halved.
      {% elif change == 'more_misses' %}
      Suppose that among {{ haves }}, the chance that one {{ flag }} were halved.
      {% elif change == 'both_halved' %}
      Suppose that among both {{ haves }} and {{ lacks }}, the chance that one {{ flag }} were halved.
      {% else %}
      Suppose that twice as many {{ item }}s, in the same mix, were checked.
      {% endif %}
      With all else the same, what would happen to the probability in part (b)?
    shuffle: false
    options:
      rises:
        text: It would go up.
        feedback: Picture 10,000 {{ item }}s. How does the ratio of true to false alarms change?
      falls:
        text: It would go down.
        feedback: Picture 10,000 {{ item }}s. How does the ratio of true to false alarms change?
      stays:
        text: It would not change.
        feedback: Picture 10,000 {{ item }}s. Do true and false alarms change by the same factor?
    answer: >-
      rises if change in ['commoner', 'fewer_alarms']
      else falls if change in ['rarer', 'more_misses'] else stays
  allowed:
    kind: probability
    ask: >-
      The goal is to raise the probability in (b) to {{ goal }}, only by making false alarms rarer.
      Among {{ lacks }}, what must the chance that one {{ flag }} become?
    answer: prior * hit * (1 - goal) / (goal * (1 - prior))
    points: 3
    mistakes:
      - name: condition reversed
        answer: 1 - goal
        feedback: That is the share of alarms that may be false. You need a share of the {{ lacks }}.
      - name: share of all cases
        answer: prior * hit * (1 - goal) / goal
        feedback: That is false alarms as a share of all {{ item }}s. You need a share of the {{ lacks }}.
        credit: 0.5
examples:
  - params: {prior: 0.01, hit: 0.9, false_alarm: 0.05, goal: 0.9}
    answers: {flagged: 0.0585, posterior: 0.1538461538, allowed: 0.001010101}
