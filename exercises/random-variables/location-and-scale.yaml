title: Location, scale and support
skills: [distribution-parameters]
pools:
  laws:
    - {text: the number of heads in 20 tosses of a coin, support: bounded_counts}
    - {text: the number of faulty phones in a box of 12, support: bounded_counts}
    - {text: the number of rolls of a die until the first six, support: counts}
    - {text: the number of lottery tickets bought until the first win, support: counts}
    - {text: an exponential waiting time, support: positive}
    - {text: the square of a standard normal variable, support: positive}
    - {text: a normally distributed variable, support: line}
    - {text: the difference of two independent exponential waiting times, support: line}
params:
  centers: draw.sample([40, 50, 60, 70], 2)
  narrow: draw.choice([2, 2.5, 3])
  wide: narrow * draw.choice([2, 2.5, 3])
  order: draw.shuffle([0, 1, 2])
  means: array([centers[0], centers[0], centers[1]])[order]
  sds: array([narrow, wide, narrow])[order]
  asked: draw.integer(0, 2)
  law: draw.choice(laws)
prompt: |
  Three farms raise fish whose lengths, in centimeters, are normally distributed. The figure
  shows the three densities.
figures:
  - kind: density
    x: [min(means - 3.5 * sds), max(means + 3.5 * sds)]
    y: '[normal_pdf(x, m, s) for m, s in zip(means, sds)]'
    labels: ['Curve 1', 'Curve 2', 'Curve 3']
    x_label: Length (cm)
    alt: >-
      Three bell curves.{% for m, s in zip(means, sds) %} Curve {{ loop.index }} is
      {{ 'tall' if s == narrow else 'low' }} and peaks at {{ m }}.{% endfor %}
parts:
  which:
    kind: choice
    ask: >-
      The farms have (mean, SD) equal to ({{ centers[0] }}, {{ narrow }}), ({{ centers[0] }},
      {{ wide }}) and ({{ centers[1] }}, {{ narrow }}). Which curve has mean {{ means[asked] }}
      and SD {{ sds[asked] }}?
    shuffle: false
    options:
      first:
        text: Curve 1
        feedback: The mean sets where the peak is. A larger SD makes a curve wider, and so lower.
      second:
        text: Curve 2
        feedback: The mean sets where the peak is. A larger SD makes a curve wider, and so lower.
      third:
        text: Curve 3
        feedback: The mean sets where the peak is. A larger SD makes a curve wider, and so lower.
    answer: '[first, second, third][asked]'
  ratio:
    ask: >-
      Divide the peak height of the curve with SD {{ wide }} by that of a curve with SD
      {{ narrow }}. What do you get?
    answer: narrow / wide
    mistakes:
      - name: wider taken as taller
        answer: wide / narrow
        feedback: Both curves enclose an area of 1. If one is wider, what must its height be?
      - name: variance for SD
        answer: (narrow / wide) ** 2
        feedback: Stretching a curve sideways by a factor changes its height by that same factor.
  support:
    kind: choice
    ask: >-
      A distribution's *support* is the set of values that it can take. What is the support of
      {{ law.text }}?
    options:
      bounded_counts:
        text: Whole numbers, up to a fixed largest one
        feedback: Is this a count, and is there a value that it can never pass?
      counts:
        text: Whole numbers, with no largest one
        feedback: Is this a count, and could it be as large as you like?
      positive:
        text: All real numbers from zero upward
        feedback: Can this take fractional values? Can it be negative?
      line:
        text: All real numbers, of either sign
        feedback: Can this be negative?
    answer: law.support
examples:
  - params: {narrow: 2, wide: 6}
    answers: {ratio: 0.06649038007 / 0.1994711402}
