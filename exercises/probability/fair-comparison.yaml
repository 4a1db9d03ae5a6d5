title: Which one does better?
skills: [conditional, total-probability]
sections: [openintro 3.2, openstax 3.4, ap 2.6, data8 18.1, mit 2]
stories:
  - {names: [Lakeside, Hillcrest], units: hospitals, item: patient, kinds: [Mild cases, Severe cases], hard: was a severe case, success: went home within a week}
  - {names: [QuickFix, PhoneCare], units: repair shops, item: phone, kinds: [Small repairs, Large repairs], hard: needed a large repair, success: was fixed in one day}
  - {names: [Redline, Skyway], units: delivery companies, item: package, kinds: [Short trips, Long trips], hard: had a long trip, success: arrived on time}
params:
  better: draw.integer(0, 1)
  reversal: draw.choice([true, false])
  mix: '[draw.uniform(0.6, 0.85), draw.uniform(0.15, 0.4)]'
  hard_share: mix if (better == 0) == reversal else mix[::-1]
  totals: draw.step(300, 900, 10, 2)
  sizes: round(array([totals * (1 - array(hard_share)), totals * array(hard_share)]).T)
  base: '[draw.uniform(0.72, 0.86), draw.uniform(0.3, 0.52)]'
  wins: >-
    round(sizes * array([array(base) + (row == better) * draw.uniform(0.04, 0.1, 2) for row in [0, 1]]))
working:
  rates: wins / sizes
  n: sum(sizes, 1)
  overall: sum(wins, 1) / n
  other_mix: sizes[1] / n[1]
require:
  - all(rates[better] > rates[1 - better] + 0.02)
  - abs(overall[0] - overall[1]) > 0.02
  - (overall[better] < overall[1 - better]) == reversal
prompt: |
  Two {{ units }} each report how many of their {{ item }}s met a goal. A {{ item }} met the goal if
  {{ 'he or she' if item == 'patient' else 'it' }} {{ success }}.

  {{ table(kinds, [[wins[0][0] | int ~ ' of ' ~ sizes[0][0] | int, wins[0][1] | int ~ ' of ' ~ sizes[0][1] | int], [wins[1][0] | int ~ ' of ' ~ sizes[1][0] | int, wins[1][1] | int ~ ' of ' ~ sizes[1][1] | int]], names) }}
parts:
  success_given:
    kind: probability
    points: 2
    ask: One of the {{ item }}s at {{ names[0] }} is picked at random. Find the probability that this {{ item }} met the goal.
    answer: overall[0]
    mistakes:
      - name: rates averaged
        answer: sum(rates[0]) / 2
        feedback: The two columns hold different numbers of {{ item }}s, so their rates cannot count equally.
      - name: joint for conditional
        answer: sum(wins[0]) / sum(n)
        feedback: The {{ item }} is known to be at {{ names[0] }}, so only that row counts.
  hard_given:
    kind: probability
    ask: >-
      A {{ item }} picked at random at {{ names[1] }} did not meet the goal. Find the probability that
      this {{ item }} {{ hard }}.
    answer: (sizes[1][1] - wins[1][1]) / (n[1] - sum(wins[1]))
    points: 2
    mistakes:
      - name: condition reversed
        answer: 1 - rates[1][1]
        feedback: That is the chance of missing the goal, given the column. You are asked for the reverse.
        credit: 0.25
      - name: result ignored
        answer: other_mix[1]
        feedback: That is the chance before you learn that the goal was missed.
  adjusted:
    kind: probability
    ask: >-
      Suppose that {{ names[0] }} kept its own success rate in each column, but had the same mix of
      {{ kinds[0] | lower }} and {{ kinds[1] | lower }} as {{ names[1] }}. Find the probability that one
      of its {{ item }}s would meet the goal.
    answer: dot(rates[0], other_mix)
    points: 2
    mistakes:
      - name: rates averaged
        answer: sum(rates[0]) / 2
        feedback: That is for an equal mix. What is the mix at {{ names[1] }}?
      - name: rates and mix swapped
        answer: dot(rates[1], sizes[0] / n[0])
        feedback: That uses the rates of {{ names[1] }} with the mix of {{ names[0] }}.
        credit: 0.25
  verdict:
    kind: choice
    ask: In the table, which has the higher success rate?
    shuffle: false
    options:
      first_first:
        text: '{{ names[0] }} in each column, and {{ names[0] }} overall'
        feedback: &compare Compare the two rates in each column. Then add up each row, and compare again.
      first_second: {text: '{{ names[0] }} in each column, but {{ names[1] }} overall', feedback: *compare}
      second_first: {text: '{{ names[1] }} in each column, but {{ names[0] }} overall', feedback: *compare}
      second_second: {text: '{{ names[1] }} in each column, and {{ names[1] }} overall', feedback: *compare}
    answer: >-
      (first_second if reversal else first_first) if better == 0
      else (second_first if reversal else second_second)
solution_figures:
  rates_by_kind:
    kind: bars
    labels: '[kinds[0], kinds[1], "Overall"]'
    y: '[[rates[row][0], rates[row][1], overall[row]] for row in [0, 1]]'
    groups: names
    y_label: Success rate
    alt: >-
      The success rates of the table. {{ names[better] }} has the taller bar for both kinds, and
      {{ names[1 - better if reversal else better] }} has the taller bar overall.
examples:
  - params: {better: 0, reversal: true, sizes: [[100, 300], [300, 100]], wins: [[90, 150], [240, 40]]}
    answers: {success_given: 0.6, hard_given: 0.5, adjusted: 0.8, verdict: first_second}
