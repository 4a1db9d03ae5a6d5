title: Statistic or parameter?
skills: [statistic-parameter]
sections: [openintro 5.1, openstax 1.1, ap 1.2, data8 10.3]
stories:
  - {units: apartments, place: a city, quantity: rent}
  - {units: salmon, place: a river, quantity: weight}
  - {units: employees, place: a large company, quantity: commuting time}
params:
  n: draw.step(20, 200, 10)
  wanted: draw.choice(['statistics', 'parameters'])
  # Each option of the first part is about the sample (1) or the population (0).
  say: draw.integer(0, 1, 5)
  measure: draw.choice(['median', 'SD', 'first quartile', 'mean'])
  role: draw.choice(['fixed', 'varies', 'hidden', 'planned'])
prompt: |
  A researcher measures the {{ quantity }} of {{ n }} randomly chosen {{ units }} in {{ place }}.
  The population is all the {{ units }} there. It has an unknown mean $\mu$ and an unknown SD $\sigma$.
parts:
  which:
    kind: multi
    points: 3
    ask: Which of these are {{ wanted }}?
    show: 5
    options:
      center:
        text: The mean {{ quantity }} of {{ 'the chosen ' ~ units if say[0] else 'all the ' ~ units }}
        feedback: "{{ 'This is the sample mean, a statistic that estimates the population mean.' if say[0] else 'This is the population mean, a parameter.' }}"
      spread:
        text: The interquartile range of {{ quantity }} in the {{ 'sample' if say[1] else 'population' }}
        feedback: "{{ 'Both quartiles come from the measured values, so it is a statistic.' if say[1] else 'Both quartiles belong to the population, so it is a parameter.' }}"
      largest:
        text: The largest {{ quantity }} among the {{ units }}{{ ' that were measured' if say[2] else ', measured or not' }}
        feedback: "{{ 'It can be read from the data, so it is a statistic.' if say[2] else 'It is a fixed fact about the population, so it is a parameter.' }}"
      ratio:
        text: The ratio {{ '$s / \\bar x$' if say[3] else '$\\sigma / \\mu$' }} of the SD to the mean
        feedback: "{{ 'A number computed from two statistics is a statistic.' if say[3] else 'A number computed from two parameters is a parameter.' }}"
      share:
        text: The share of {{ 'the chosen ' ~ units ~ ' above the sample mean' if say[4] else 'all the ' ~ units ~ ' above the population mean' }}
        feedback: "{{ 'It can be counted from the sample alone, so it is a statistic.' if say[4] else 'It does not depend on which sample is drawn, so it is a parameter.' }}"
    answer:
      center: (say[0] == 1) == (wanted == 'statistics')
      spread: (say[1] == 1) == (wanted == 'statistics')
      largest: (say[2] == 1) == (wanted == 'statistics')
      ratio: (say[3] == 1) == (wanted == 'statistics')
      share: (say[4] == 1) == (wanted == 'statistics')
  again:
    kind: choice
    ask: >-
      The researcher repeats the study in the same way, with a new random sample. What is true of
      {% if role == 'fixed' %}the {{ measure }} of the population?
      {% elif role == 'varies' %}the {{ measure }} of the sample?
      {% elif role == 'hidden' %}the {{ measure }} of the sample minus the {{ measure }} of the population?
      {% else %}the number of {{ units }} in the sample?{% endif %}
    options:
      fixed:
        text: It stays the same, and the researcher cannot compute it exactly.
        feedback: That describes a parameter, which belongs to the whole population.
      varies:
        text: It is likely to change, and the researcher can compute it exactly.
        feedback: That describes a statistic that depends on the measured values.
      hidden:
        text: It is likely to change, and the researcher cannot compute it exactly.
        feedback: That describes an estimation error, which depends on both the sample and an unknown parameter.
      planned:
        text: It stays the same, and the researcher can compute it exactly.
        feedback: That describes a number that is set by the design of the study.
    answer: role
