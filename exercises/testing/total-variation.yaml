title: Total variation distance
skills: [tvd]
sections: [data8 11.2]
stories:
  - {sample: A jury pool, people: people, groups: [18 to 29, 30 to 44, 45 to 64, 65 and over], base: their ages with those of the county's adults}
  - {sample: A blood drive, people: donors, groups: [Type O, Type A, Type B, Type AB], base: their blood types with the region's}
params:
  shares: (6 + draw.multinomial(76, sorted(draw.uniform(0.3, 3, 4))[::-1])) / 100
  n: draw.choice([80, 125, 200, 250, 400])
  counts: draw.multinomial(n, shares * draw.uniform(0.5, 1.6, 4))
working:
  gaps: counts / n - shares
require:
  - distance > 0.04 and min(counts) > 0
prompt: |
  {{ sample }} has {{ n }} {{ people }}. The table compares {{ base }}.

  {{ table(['Population share', 'Number in the sample'], zip(shares | fixed(2), counts), groups) }}
parts:
  distance:
    points: 3
    ask: Find the total variation distance between the sample's distribution and the population's.
    answer: total_variation(counts / n, shares)
    mistakes:
      - name: not halved
        answer: sum(abs(gaps))
        feedback: Every surplus is some other group's deficit, so that counts each twice.
        credit: 0.5
      - name: no absolute values
        answer: 0
        feedback: The signed differences always cancel. Take their sizes.
      - name: counts for proportions
        answer: n * total_variation(counts / n, shares)
        feedback: The distance is between proportions, not counts.
        credit: 0.25
  moved:
    points: 1
    ask: >-
      At least how many of the {{ people }} would have to be replaced to match the population's
      shares exactly? Allow fractions of a person.
    answer: n * distance
    mistakes:
      - name: each counted twice
        answer: 2 * n * distance
        feedback: One replacement mends a surplus and a deficit at once.
solution_figures:
  compared:
    kind: bars
    labels: groups
    y: '[counts / n, shares]'
    groups: "['Sample', 'Population']"
    y_label: Proportion
    alt: The sample's proportions, {{ counts / n }}, beside the population's, {{ shares }}.
