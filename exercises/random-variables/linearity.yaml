title: A day's expected charges
skills: [linearity]
sections: [openintro 3.4, mit 7]
stories:
  - {who: A taxi, job: ride, amount: length, unit: mile, units: miles}
  - {who: A courier, job: parcel, amount: weight, unit: pound, units: pounds}
  - {who: A bike shop, job: rental, amount: length, unit: hour, units: hours}
params:
  base: draw.step(2.5, 9, 0.5)
  rate: draw.step(1.25, 4, 0.25)
  mu: draw.step(2, 9, 0.1)
  n: draw.integer(8, 40)
  p: draw.step(0.15, 0.7, 0.05)
prompt: |
  {{ who }} charges {{ base | money }} per {{ job }}, plus {{ rate | money }} per {{ unit }}. The
  {{ amount }} of a {{ job }} is random, with mean {{ mu }} {{ units }}. There will be {{ n }}
  {{ job }}s today. Their {{ amount }}s may not be independent.
parts:
  one:
    points: 2
    ask: Find the expected charge for one {{ job }}, in dollars.
    answer: base + rate * mu
    mistakes:
      - name: constant dropped
        answer: rate * mu
        feedback: The fixed charge shifts every value, and so it shifts the mean.
  day:
    points: 0.5
    ask: Find the expected total of today's charges, in dollars.
    answer: n * one
    mistakes:
      - name: fixed charge counted once
        answer: base + n * rate * mu
        feedback: Each {{ job }} pays the fixed charge.
      - name: n dropped
        answer: one
        feedback: That is one {{ job }}. The mean of a sum is the sum of the means.
  cash:
    points: 2
    ask: >-
      Each {{ job }} is paid in cash with probability {{ p }}. Find the expected number paid in
      cash today.
    answer: n * p
    mistakes:
      - name: n dropped
        answer: p
        feedback: That is the expected count for one {{ job }}.
      - name: variance for mean
        answer: n * p * (1 - p)
        feedback: That would be a variance. What is the mean of one yes-or-no indicator?
examples:
  - params: {n: 100, p: 0.7}
    answers: {cash: 70}
  - params: {n: 600, p: 1/6}
    answers: {cash: 100}
