title: Arrivals in continuous time
skills: [poisson-process]
sections: [mit 17]
stories:
  - {things: calls, reach: reach an emergency line, one: call}
  - {things: meteors, reach: cross the view of a sky camera, one: meteor}
  - {things: orders, reach: come in to an online store, one: order}
  - {things: cars, reach: arrive at a rural border post, one: car}
params:
  rate: draw.step(6, 27, 3)
  window: draw.integer(6, 30)
  seen: min(max(1, draw.poisson(rate * window / 60)), 7)
  k: draw.integer(4, 12)
  j: draw.integer(2, 3)
  limit: draw.integer(4, 25)
  side: draw.choice(['later', 'sooner'])
  early: draw.step(10, 40, 5)
  so_far: max(2, draw.poisson(rate * early / 60))
  whole: early + draw.step(15, 70, 5)
working:
  per_minute: rate / 60
  in_window: rate * window / 60
  in_limit: rate * limit / 60
  too_few: poisson_cdf(j - 1, in_limit)
require:
  - exactly > 0.04
  - 0.08 < too_few < 0.92
prompt: |
  {{ things | capitalize }} {{ reach }} as a Poisson process, at a rate of {{ rate }} per hour. You start to watch at time 0.
parts:
  exactly:
    kind: probability
    ask: Find the probability of exactly {{ seen | plural(one) }} in the first {{ window }} minutes.
    answer: poisson_pmf(seen, in_window)
    points: 2.5
    mistakes:
      - name: λ for λt
        answer: poisson_pmf(seen, rate)
        feedback: That is for a whole hour. How many {{ things }} do you expect in {{ window }} minutes?
      - name: at most for exactly
        answer: poisson_cdf(seen, in_window)
        feedback: That includes the smaller counts too.
        credit: 0.25
  arrival:
    ask: Find the expected time of the {{ k | ordinal }} {{ one }}, in minutes.
    answer: k / per_minute
    unit: minutes
    points: 2.5
    mistakes:
      - name: kλ for k/λ
        answer: k * rate
        feedback: A higher rate should make the wait shorter. How long is the mean gap between {{ things }}?
      - name: kλ for k/λ, per minute
        answer: k * per_minute
        feedback: That is the expected number of {{ things }} in {{ k }} minutes. You need a time.
      - name: one gap
        answer: 1 / per_minute
        feedback: That is the mean of one gap. How many gaps come before this {{ one }}?
        credit: 0.25
      - name: hours for minutes
        answer: k / rate
        feedback: That time is in hours.
        credit: 0.75
  timing:
    kind: probability
    ask: >-
      Find the probability that the {{ j | ordinal }} {{ one }} comes
      {{ 'after' if side == 'later' else 'within' }} the first {{ limit }} minutes.
    answer: too_few if side == 'later' else 1 - too_few
    points: 2.5
    mistakes:
      - name: count off by one
        answer: poisson_cdf(j, in_limit) if side == 'later' else 1 - poisson_cdf(j, in_limit)
        feedback: If exactly {{ j }} {{ things }} come in those minutes, has the {{ j | ordinal }} come yet?
        credit: 0.5
      - name: opposite event
        answer: 1 - too_few if side == 'later' else too_few
        feedback: That is the opposite event. Does a late arrival mean few {{ things }} so far, or many?
        credit: 0.25
      - name: first arrival
        answer: exp(-in_limit) if side == 'later' else 1 - exp(-in_limit)
        feedback: Only the first arrival time is exponential. Turn the question into one about a count.
  total:
    ask: >-
      Suppose that {{ so_far }} {{ things }} come in the first {{ early }} minutes. Given this, find the expected
      number in the first {{ whole }} minutes, counting those {{ so_far }}.
    answer: so_far + per_minute * (whole - early)
    points: 2
    mistakes:
      - name: the news ignored
        answer: per_minute * whole
        feedback: That is what you expected before you watched. Part of the count is now known.
      - name: the early pace continued
        answer: so_far * whole / early
        feedback: The rate is known. Does the count in one period tell you anything about a separate period?
      - name: early minutes counted twice
        answer: so_far + per_minute * whole
        feedback: For how many of the minutes is the count still unknown?
        credit: 0.25
solution_figures:
  erlang:
    kind: density
    x: '[0, (j + 6) / per_minute]'
    y: per_minute**j * x**(j - 1) * exp(-per_minute * x) / factorial(j - 1)
    shade: "[limit, inf] if side == 'later' else [0, limit]"
    x_label: Minutes until the {{ j | ordinal }} {{ one }}
    alt: The density of the arrival time, shaded {{ 'above' if side == 'later' else 'below' }} {{ limit }} minutes. The shaded area is {{ timing }}.
examples:
  # By hand: 2 exp(−2); 4 gaps of 5 minutes; 4 exp(−3); 3 + 30/5.
  - params: {rate: 12, window: 10, seen: 2, k: 4, j: 2, limit: 15, side: later, early: 20, so_far: 3, whole: 50}
    answers: {exactly: 0.27067, arrival: 20, timing: 0.19915, total: 9}
