title: The gap that you arrive in
skills: [random-incidence]
sections: [mit 18]
stories:
  - {first: Taxis pass a hotel, one: taxi, second: Shuttles stop at the same hotel, other: shuttle, who: A guest}
  - {first: Shared vans leave a station, one: van, second: Trams leave the same station, other: tram, who: A traveler}
  - {first: Water taxis stop at a pier, one: water taxi, second: Riverboats stop at the same pier, other: riverboat, who: A tourist}
params:
  rate: draw.step(2.5, 15, 0.5)
  before: draw.integer(2, 9)
  after: draw.integer(2, 12)
  lengths: '[draw.integer(3, 8), draw.integer(10, 18), draw.integer(20, 45)]'
  twentieths: '[draw.integer(5, 11), draw.integer(3, 7)]'
  chances: array([twentieths[0], twentieths[1], 20 - sum(twentieths)]) / 20
working:
  gap: 60 / rate
  usual: dot(lengths, chances)
  time_shares: lengths * chances / usual
require:
  - 0.05 < quiet < 0.8
prompt: |
  {{ first }} as a Poisson process, at a rate of {{ rate }} per hour.

  {{ second }}, but not as a Poisson process. The gaps between {{ other }}s are independent, with this distribution:

  {{ table(['Gap (minutes)', 'Probability'], zip(lengths, chances)) }}

  Both services have been running for a very long time. {{ who }} arrives at a moment that has nothing to do with either.
parts:
  around:
    ask: >-
      Find the expected time from the last {{ one }} before that moment to the first {{ one }} after it, in minutes.
    answer: 2 * gap
    unit: minutes
    points: 3
    mistakes:
      - name: 1/λ for 2/λ
        answer: gap
        feedback: >-
          That is the mean of all gaps, but a given moment is more likely to fall in a long one. Look forward and
          backward from the moment.
      - name: hours for minutes
        answer: 2 / rate
        feedback: That time is in hours.
        credit: 0.75
      - name: half a gap
        answer: gap / 2
        feedback: That would be the mean wait if the {{ one }}s were evenly spaced. You need the whole gap, in a process with no memory.
  quiet:
    kind: probability
    ask: >-
      Find the probability that the last {{ one }} was more than {{ before }} minutes before that moment, and the
      next will be more than {{ after }} minutes after it.
    answer: exp(-(before + after) / gap)
    points: 2
    mistakes:
      - name: the future only
        answer: exp(-after / gap)
        feedback: That is the probability of the second condition, with or without the first. Both must happen.
        credit: 0.25
      - name: mean gap doubled
        answer: exp(-(before + after) / (2 * gap))
        feedback: This event says that a fixed period has no arrivals. The ordinary rate applies to it.
  landed:
    ask: Find the expected length of the gap between {{ other }}s that contains that moment, in minutes.
    answer: dot(lengths, time_shares)
    unit: minutes
    points: 3
    mistakes:
      - name: mean of all gaps
        answer: usual
        feedback: The table gives each length's share of the gaps. What share of the *time* does each length take up?
      - name: the Poisson rule
        answer: 2 * usual
        feedback: Doubling the mean gap is the rule for a Poisson process. Here, weight each length by the time it takes up.
      - name: weights not scaled
        answer: dot(lengths**2, chances)
        feedback: Your weights, length times probability, do not add up to 1.
        credit: 0.25
  wait:
    ask: Find the expected wait for the next {{ other }}, in minutes.
    answer: landed / 2
    unit: minutes
    points: 0.5
    mistakes:
      - name: half the mean of all gaps
        answer: usual / 2
        feedback: Halving is right, but which gap should be halved?
      - name: the whole gap
        answer: landed
        feedback: Part of the gap has already passed. Where in it does the moment fall, on average?
solution_figures:
  weights:
    kind: bars
    labels: lengths
    y: '[chances, time_shares]'
    groups: "['Share of gaps', 'Share of time']"
    x_label: Gap (minutes)
    y_label: Share
    alt: Gaps of {{ lengths }} minutes make up {{ chances }} of the gaps, but {{ time_shares }} of the time.
examples:
  # By hand: 2 × 10; exp(−1); (12.5 + 25 + 100) / 10.
  - params: {rate: 6, before: 4, after: 6, lengths: [5, 10, 20], chances: [0.5, 0.25, 0.25]}
    answers: {around: 20, quiet: 0.36788, landed: 13.75, wait: 6.875}
