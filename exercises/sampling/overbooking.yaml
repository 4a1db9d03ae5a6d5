title: How many can be booked?
skills: [clt-inverse]
sections: [mit 22]
stories:
  - {venue: A plane, people: passengers}
  - {venue: A lecture hall, people: guests}
  - {venue: A ferry, people: travelers}
params:
  seats: draw.integer(150, 450)
  p: draw.step(0.7, 0.88, 0.01)
  risk: draw.choice([0.01, 0.02, 0.05, 0.1])
  booked: round(seats / p, -1)
working:
  sigma: sqrt(p * (1 - p))
prompt: |
  {{ venue }} has {{ seats }} seats. Each person with a booking comes with probability {{ p }},
  independently of the others. Use the normal approximation.
parts:
  capacity:
    ask: >-
      Suppose that there are {{ booked }} bookings. Find the $x$ for which the probability that
      more than $x$ people come is {{ risk }}. Use no continuity correction here, and do not round
      to a whole number.
    tolerance: {decimals: 1}
    answer: normal_quantile(1 - risk, booked * p, sigma * sqrt(booked))
    mistakes:
      - name: two-sided z
        answer: normal_quantile(1 - risk / 2, booked * p, sigma * sqrt(booked))
        feedback: >-
          Only too many {{ people }} is a problem, so all of the {{ risk }} goes in one tail.
        credit: 0.5
      - name: wrong tail
        answer: normal_quantile(risk, booked * p, sigma * sqrt(booked))
        feedback: That value is exceeded nearly always.
  most:
    kind: count
    points: 2
    ask: >-
      Find the largest number of bookings for which the probability that more than {{ seats }}
      people come is at most {{ risk }}. Use the continuity correction.
    answer: clt_largest_n(seats + 0.5, p, sigma, risk)
    mistakes:
      - name: two-sided z
        answer: clt_largest_n(seats + 0.5, p, sigma, risk / 2)
        feedback: >-
          Only too many {{ people }} is a problem, so all of the {{ risk }} goes in one tail.
        credit: 0.5
      - name: one too many
        answer: most + 1
        feedback: With that many the risk is just above {{ risk }}. Round down.
        credit: 0.5
      - name: no correction
        answer: clt_largest_n(seats, p, sigma, risk)
        feedback: >-
          One more booking is still safe. Exactly {{ seats }} people can be seated, so the boundary
          is half a unit above {{ seats }}.
        credit: 0.5
      - name: no allowance for chance
        answer: floor(seats / p)
        feedback: With that many, there are too many {{ people }} about half the time.
solution_figures:
  tail:
    kind: density
    x: booked * p + array([-4, 4]) * sigma * sqrt(booked)
    y: normal_pdf(x, booked * p, sigma * sqrt(booked))
    shade: '[capacity, inf]'
    x_label: Number of {{ people }} who come
    alt: >-
      A normal curve centered on {{ booked * p }}. The area to the right of {{ capacity }} is shaded, and
      is {{ risk }}.
examples:
  - params: {seats: 400, p: 0.8, risk: 0.01}
    answers: {most: 475}
