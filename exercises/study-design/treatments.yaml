title: Treatments in an experiment
skills: [treatments]
sections: [openintro 1.4, openstax 1.4, ap 1.13]
stories:
  - who: A botanist
    units: potted seedlings
    response: the height of each seedling after six weeks
    constant: the same kind of soil
    factors:
      - [fertilizer dose, [0 g, 2 g, 4 g, 6 g, 8 g]]
      - [daily light, [8 hours, 10 hours, 12 hours, 14 hours, 16 hours]]
      - [daily water, [50 mL, 100 mL, 150 mL, 200 mL, 250 mL]]
  - who: A food scientist
    units: loaves of bread
    response: the volume of each loaf
    constant: the same kind of pan
    factors:
      - [flour, [white, whole wheat, rye, spelt, barley]]
      - [oven temperature, [180 °C, 195 °C, 210 °C, 225 °C, 240 °C]]
      - [rising time, [30 minutes, 45 minutes, 60 minutes, 75 minutes, 90 minutes]]
  - who: A psychologist
    units: volunteers
    response: the time that each volunteer takes to read a story
    constant: the same story to read
    factors:
      - [background sound, [silence, music, speech, traffic, rain]]
      - [type size, [9 points, 11 points, 13 points, 15 points, 17 points]]
      - [page color, [white, cream, gray, yellow, blue]]
  - who: An engineer
    units: steel plates
    response: the area of rust on each plate after a month
    constant: the same salt spray
    factors:
      - [paint, [acrylic, epoxy, enamel, latex, urethane]]
      - [paint thickness, [0.1 mm, 0.2 mm, 0.3 mm, 0.4 mm, 0.5 mm]]
      - [drying time, [2 hours, 4 hours, 8 hours, 12 hours, 24 hours]]
params:
  used: draw.sample(factors, draw.choice([2, 3], weights=[2, 3]))
  sizes: array([draw.integer(2, 5) for each in used])
  copies: draw.integer(3, 12)
  total: copies * prod(sizes)
  one: draw.integer(0, len(used) - 1)
  level: used[one][1][draw.integer(0, sizes[one] - 1)]
  grown: draw.integer(0, len(used) - 1)
  extra: draw.integer(1, 2)
  new_copies: draw.integer(3, 15)
working:
  new_sizes: '[sizes[i] + extra * (i == grown) for i in range(len(used))]'
require:
  - prod(sizes) <= 48 and total <= 400
  - new_copies != copies
  # Otherwise two mistakes in the third part give the same number.
  - copies * sizes[one] != prod(sizes)
prompt: |
  {{ who }} runs an experiment on {{ total }} {{ units }}, and records {{ response }}. All of them get {{ constant }}.
  These explanatory variables, or *factors*, are varied:

  {% for each in used %}
  - {{ each[0] | capitalize }}: {{ each[1][:sizes[loop.index0]] | join(', ') }}
  {% endfor %}

  A treatment combines one value of each factor, and every combination is used.
  The {{ units }} are assigned at random, with the same number for each treatment.
parts:
  how_many:
    kind: count
    ask: How many treatments are there?
    answer: prod(sizes)
    points: 3
    mistakes:
      - name: levels added
        answer: sum(sizes)
        feedback: That counts the values of each factor separately. Each of the {{ units }} gets one value of *every* factor.
      - name: factors counted
        answer: len(used)
        feedback: That is the number of factors. A treatment is everything that is assigned to one unit.
      - name: units counted
        answer: total
        feedback: That is the number of experimental units. Several of them share each treatment.
  replicates:
    kind: count
    ask: How many {{ units }} get each treatment?
    answer: total // how_many
    points: 0.5
    mistakes:
      - name: divided by the factors
        answer: total // len(used)
        feedback: The {{ units }} are shared among the treatments, not among the factors.
  at_level:
    kind: count
    ask: How many of the {{ units }} are assigned "{{ level }}" as the {{ used[one][0] }}?
    answer: total // sizes[one]
    points: 2
    mistakes:
      - name: one treatment only
        answer: copies
        feedback: That many get one treatment. How many treatments include this value?
      - name: treatments for units
        answer: prod(sizes) // sizes[one]
        feedback: That many treatments include this value. How many {{ units }} do they cover?
        credit: 0.25
  needed:
    kind: count
    ask: >-
      A second experiment will try {{ 'one more choice' if extra == 1 else 'two more choices' }} of {{ used[grown][0] }}, as well as all those above. It will again use
      every combination, now with {{ new_copies }} {{ units }} for each treatment. How many {{ units }} does it need in all?
    answer: new_copies * prod(new_sizes)
    points: 2.5
    mistakes:
      - name: one treatment for each new level
        answer: new_copies * (prod(sizes) + extra)
        feedback: A new value must be tried with every combination of the other factors.
        credit: 0.25
      - name: levels added
        answer: new_copies * sum(new_sizes)
        feedback: Count the combinations, not the separate values.
      - name: treatments for units
        answer: prod(new_sizes)
        feedback: That is the new number of treatments. Each needs several {{ units }}.
        credit: 0.5
examples:
  # Listed by hand: 3 × 2 has six treatments, and 3 × 3 has nine.
  - params: {used: [[dose, [a, b, c]], [light, [d, f]]], sizes: [3, 2], copies: 4, one: 0, grown: 1, extra: 1, new_copies: 5}
    answers: {how_many: 6, replicates: 4, at_level: 8, needed: 45}
