title: Location, scale and support
skills: [distribution-parameters]
sections: [mit 8]
stories:
  - {sources: farms raise fish, source: farm, things: fish, quantity: length, unit: centimeters}
  - {sources: nurseries grow young trees, source: nursery, things: trees, quantity: height, unit: inches}
  - {sources: orchards grow plums, source: orchard, things: plums, quantity: weight, unit: grams}
params:
  centers: draw.sample([45, 55, 65, 75], 2)
  narrow: draw.step(2, 3.6, 0.2)
  wide: round(narrow * draw.uniform(1.8, 3), 1)
  order: draw.shuffle([0, 1, 2])
  means: array([centers[0], centers[0], centers[1]])[order]
  sds: array([narrow, wide, narrow])[order]
  asked: draw.integer(0, 2)
  size: draw.integer(8, 20)
  variable: draw.choice(['bounded_counts', 'counts', 'positive', 'line'])
prompt: |
  Three {{ sources }}. At each {{ source }}, the {{ quantity }}s in {{ unit }} are modeled by a normal
  distribution. The figure shows the three densities.
figures:
  - kind: density
    x: [min(means - 3.5 * sds), max(means + 3.5 * sds)]
    y: '[normal_pdf(x, m, s) for m, s in zip(means, sds)]'
    labels: ['Curve 1', 'Curve 2', 'Curve 3']
    x_label: '{{ quantity | capitalize }} ({{ unit }})'
    alt: >-
      Three bell curves.{% for m, s in zip(means, sds) %} Curve {{ loop.index }} is
      {{ 'tall' if s == narrow else 'low' }} and peaks at {{ m }}.{% endfor %}
parts:
  which:
    kind: choice
    ask: >-
      The three distributions have (mean, SD) equal to ({{ centers[0] }}, {{ narrow }}),
      ({{ centers[0] }}, {{ wide }}) and ({{ centers[1] }}, {{ narrow }}). Which curve has mean
      {{ means[asked] }} and SD {{ sds[asked] }}?
    shuffle: false
    options:
      first:
        text: Curve 1
        feedback: That curve peaks at {{ means[0] }}, and it is {{ 'tall and narrow' if sds[0] == narrow else 'low and wide' }}.
      second:
        text: Curve 2
        feedback: That curve peaks at {{ means[1] }}, and it is {{ 'tall and narrow' if sds[1] == narrow else 'low and wide' }}.
      third:
        text: Curve 3
        feedback: That curve peaks at {{ means[2] }}, and it is {{ 'tall and narrow' if sds[2] == narrow else 'low and wide' }}.
    answer: '[first, second, third][asked]'
  ratio:
    points: 3
    ask: >-
      Divide the peak height of the curve with SD {{ wide }} by the peak height of a curve with SD
      {{ narrow }}. Work it out from the SDs, not from the figure.
    answer: narrow / wide
    mistakes:
      - name: wider taken as taller
        answer: wide / narrow
        feedback: Both curves enclose an area of 1. If one is wider, what must its height be?
      - name: variance for SD
        answer: (narrow / wide) ** 2
        feedback: Stretching a curve sideways by a factor divides its height by that same factor.
  support:
    kind: choice
    ask: >-
      The *support* of a random variable is the set of values that it can take. You pick {{ things }}
      independently from the {{ source }} of Curve 1. Under the normal model, what is the support of
      {% if variable == 'bounded_counts' %}the number of {{ things }}, among the first {{ size }}, that have a {{ quantity }} above {{ means[0] }}?
      {% elif variable == 'counts' %}the number that you pick until one has a {{ quantity }} above {{ means[0] }}?
      {% elif variable == 'positive' %}the squared difference between the first one's {{ quantity }} and {{ means[0] }}?
      {% else %}the first one's {{ quantity }} minus the second one's?{% endif %}
    options:
      bounded_counts:
        text: Whole numbers, up to a fixed largest one
        feedback: That fits a count out of a fixed number of tries.
      counts:
        text: Whole numbers, with no largest one
        feedback: That fits a count of tries until a success, which can take any number of tries.
      positive:
        text: All real numbers from zero upward
        feedback: That fits a measured amount that cannot be negative, such as a square.
      line:
        text: All real numbers, positive or negative
        feedback: That fits a measured amount that can have either sign, such as a difference.
    answer: variable
examples:
  - params: {narrow: 2, wide: 6}
    answers: {ratio: 0.06649038007 / 0.1994711402}
