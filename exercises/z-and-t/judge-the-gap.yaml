title: What an interval for a difference shows
skills: [difference-claim]
sections: [ap 3.11, ap 4.8]
stories:
  - who: A seed company
    things: kinds of seed
    one: Seed
    first: coated seeds
    second: plain seeds
    measure: sprouting rate
    units: percentage points
  - who: A charity
    things: cities
    one: City
    first: letters
    second: emails
    measure: reply rate
    units: percentage points
  - who: A school district
    things: subjects
    one: Subject
    first: morning classes
    second: afternoon classes
    measure: mean exam score
    units: points
params:
  bar: draw.integer(3, 6)
  cases: draw.choice(['first_much', 'first_some', 'unclear', 'second_some', 'second_much'], 4)
  near: >-
    [round(-draw.uniform(0.4, bar - 0.5) if case == 'unclear'
    else draw.uniform(bar + 0.4, bar + 4) if case in ['first_much', 'second_much']
    else draw.uniform(0.4, bar - 0.5), 1) for case in cases]
  far: round(maximum(near, 0) + bar + draw.uniform(0.5, 5, 4), 1)
  flipped: "[case in ['second_some', 'second_much'] or case == 'unclear' and draw.choice([true, false]) for case in cases]"
  lows: '[-b if flip else a for a, b, flip in zip(near, far, flipped)]'
  highs: '[-a if flip else b for a, b, flip in zip(near, far, flipped)]'
  pick: draw.integer(0, 3)
  other: (pick + draw.integer(1, 3)) % 4
  claims: >-
    round(draw.shuffle([lows[pick] - draw.uniform(0.3, 3), highs[pick] + draw.uniform(0.3, 3),
    draw.uniform(lows[pick] + 0.2, highs[pick] - 0.2), draw.uniform(lows[pick] - 3, highs[pick] + 3),
    draw.uniform(lows[pick] + 0.2, highs[pick] - 0.2)]), 1)
require:
  - len(unique(concat(claims, [lows[pick], highs[pick], 0]))) == 8
  - abs(lows[other] + highs[other]) > 0.5
prompt: |
  {{ who }} compares {{ first }} with {{ second }} in a randomized experiment for each of four {{ things }}. Each row
  gives a 95% confidence interval for the true {{ measure }} with {{ first }} minus that with {{ second }},
  in {{ units }}. A difference matters in practice if it is more than {{ bar }} {{ units }}.

  {{ table(['Lower end', 'Upper end'], zip(lows, highs), [one ~ ' 1', one ~ ' 2', one ~ ' 3', one ~ ' 4']) }}
parts:
  finding:
    kind: match
    points: 4
    ask: Choose the statement that best describes what each interval shows.
    rows: ['{{ one }} 1', '{{ one }} 2', '{{ one }} 3', '{{ one }} 4']
    options:
      first_much:
        text: >-
          {{ first | capitalize }} do better, and clearly by enough to matter.
        feedback: >-
          That needs the whole interval to lie above {{ bar }}. Check the order of subtraction, and both
          ends.
      first_some:
        text: >-
          {{ first | capitalize }} do better, but perhaps not by enough to matter.
        feedback: That fits an interval that lies above 0 but reaches below {{ bar }}.
      second_much:
        text: >-
          {{ second | capitalize }} do better, and clearly by enough to matter.
        feedback: >-
          That needs the whole interval to lie below {{ -bar }}. Check the order of subtraction, and
          both ends.
      second_some:
        text: >-
          {{ second | capitalize }} do better, but perhaps not by enough to matter.
        feedback: That fits an interval that lies below 0 but reaches above {{ -bar }}.
      unclear:
        text: There is too little evidence to say which of the two do better.
        feedback: That fits an interval with both negative and positive values.
      equal:
        text: There is convincing evidence that the two do equally well.
        feedback: An interval cannot show equality. Even when it holds 0, it holds other differences too.
    answer: cases
  ruled_out:
    kind: multi
    points: 2
    ask: >-
      Here are five guesses about the true {{ measure }} for {{ one | lower }} {{ pick + 1 }}. Which
      guesses does the interval for that {{ one | lower }} give convincing evidence against?
    options:
      guess_a:
        text: >-
          It is {{ abs(claims[0]) }} {{ units }} {{ 'higher' if claims[0] >= 0 else 'lower' }} with {{
          first }}.
        feedback: >-
          Write this guess as {{ first }} minus {{ second }}, with its sign. Is that value inside the
          interval?
      guess_b:
        text: >-
          It is {{ abs(claims[1]) }} {{ units }} {{ 'higher' if claims[1] >= 0 else 'lower' }} with {{
          first }}.
        feedback: >-
          Write this guess as {{ first }} minus {{ second }}, with its sign. Is that value inside the
          interval?
      guess_c:
        text: >-
          It is {{ abs(claims[2]) }} {{ units }} {{ 'higher' if claims[2] >= 0 else 'lower' }} with {{
          first }}.
        feedback: >-
          Write this guess as {{ first }} minus {{ second }}, with its sign. Is that value inside the
          interval?
      guess_d:
        text: >-
          It is {{ abs(claims[3]) }} {{ units }} {{ 'higher' if claims[3] >= 0 else 'lower' }} with {{
          first }}.
        feedback: >-
          Write this guess as {{ first }} minus {{ second }}, with its sign. Is that value inside the
          interval?
      guess_e:
        text: >-
          It is {{ abs(claims[4]) }} {{ units }} {{ 'higher' if claims[4] >= 0 else 'lower' }} with {{
          first }}.
        feedback: >-
          Write this guess as {{ first }} minus {{ second }}, with its sign. Is that value inside the
          interval?
    answer: >-
      [name for name, claim in zip([guess_a, guess_b, guess_c, guess_d, guess_e], claims)
      if not lows[pick] <= claim <= highs[pick]]
  estimate:
    points: 2
    ask: >-
      What difference was observed in the experiment for {{ one | lower }} {{ other + 1 }}? Give it as
      {{ first }} minus {{ second }}, in {{ units }}.
    answer: (lows[other] + highs[other]) / 2
    mistakes:
      - name: margin for estimate
        answer: (highs[other] - lows[other]) / 2
        feedback: That is the margin of error. Where in the interval does the observed difference lie?
      - name: sign read backward
        answer: -(lows[other] + highs[other]) / 2
        feedback: Check the sign. A positive difference favors {{ first }}.
        credit: 0.5
  reversed_ci:
    kind: interval
    points: 2
    ask: >-
      For {{ one | lower }} {{ other + 1 }}, give the 95% interval for {{ second }} minus {{ first }},
      in {{ units }}.
    answer: '[-highs[other], -lows[other]]'
    mistakes:
      - name: copied as printed
        answer: >-
          [lows[other], highs[other]]
        feedback: >-
          The table subtracts in the other order. What happens to a difference when you reverse it?
solution_figures:
  all_four:
    kind: intervals
    low: lows
    high: highs
    labels: ['1', '2', '3', '4']
    mark: 0
    x_label: '{{ first | capitalize }} minus {{ second }}'
    alt: The four intervals of the table, with a line at 0.
