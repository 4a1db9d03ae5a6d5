title: Choosing a group with quotas
skills: [committees]
sections: [mit 4]
stories:
  - {place: A school, team: committee, kinds: [teachers, parents, students], one: [teacher, parent, student]}
  - {place: A clinic, team: night team, kinds: [nurses, aides, doctors], one: [nurse, aide, doctor]}
  - {place: A software company, team: project team, kinds: [programmers, testers, designers], one: [programmer, tester, designer]}
  - {place: A research station, team: field crew, kinds: [biologists, geologists, guides], one: [biologist, geologist, guide]}
params:
  sizes: '[draw.integer(7, 16), draw.integer(5, 12), draw.integer(3, 7)]'
  quota: '[draw.integer(2, 4), draw.integer(2, 3), draw.integer(1, 2)]'
  n: sum(sizes)
  k: sum(quota)
  few: draw.integer(3, 4)
working:
  ways: '[comb(sizes[i], quota[i]) for i in range(3)]'
  without: comb(n - sizes[2], few)
prompt: |
  {{ place }} has {{ sizes[0] }} {{ kinds[0] }}, {{ sizes[1] }} {{ kinds[1] }} and {{ sizes[2] }} {{ kinds[2] }}.
  It needs a {{ team }} of {{ k }} of these people. The members have no ranks or titles, so all that matters is who is chosen.
parts:
  teams:
    kind: count
    ask: With no other rule, how many different {{ team }}s are possible?
    answer: comb(n, k)
    mistakes:
      - name: order counted
        answer: perm(n, k)
        feedback: That counts the same {{ k }} people once for each order in which they could be chosen.
        credit: 0.25
  balanced:
    kind: count
    points: 3
    ask: >-
      How many {{ team }}s have exactly {{ quota[0] }} {{ kinds[0] }}, {{ quota[1] }} {{ kinds[1] }} and
      {{ quota[2] | plural(one[2]) }}?
    answer: prod(ways)
    mistakes:
      - name: group counts added
        answer: sum(ways)
        feedback: >-
          Any choice of {{ kinds[0] }} can go with any choice from the other two groups. Adding would count
          choosing from one group *or* another.
        credit: 0.25
      - name: order counted
        answer: prod([perm(sizes[i], quota[i]) for i in range(3)])
        feedback: The order in which the {{ kinds[0] }} are chosen does not matter, and the same holds for each group.
        credit: 0.25
  chance:
    kind: probability
    points: 0.5
    ask: >-
      The {{ team }} is chosen at random, with all those in part (a) equally likely. Find the probability that it
      has the mix of people in part (b).
    answer: balanced / teams
  some:
    kind: count
    points: 2
    ask: >-
      For a separate meeting, a group of {{ few }} is chosen from all {{ n }} people. How many such groups have at least one
      {{ one[2] }}?
    answer: comb(n, few) - without
    mistakes:
      - name: one chosen first, then the rest
        answer: sizes[2] * comb(n - 1, few - 1)
        feedback: >-
          If you choose one {{ one[2] }} first and then anyone, a group with two {{ kinds[2] }} is counted twice.
          Try counting those that break the rule.
      - name: exactly one
        answer: sizes[2] * comb(n - sizes[2], few - 1)
        feedback: That counts those with exactly one {{ one[2] }}. More than one is also allowed.
        credit: 0.25
      - name: complement
        answer: without
        feedback: That counts those with no {{ one[2] }}.
        credit: 0.5
  apart:
    kind: count
    points: 2
    ask: >-
      Go back to the {{ team }} of {{ k }}. Ana and Ben are two of the {{ kinds[0] }}, and they cannot both serve. There must be exactly
      {{ quota[0] }} {{ kinds[0] }}, but now the other members may be any mix of {{ kinds[1] }} and {{ kinds[2] }}.
      How many {{ team }}s are possible?
    answer: (ways[0] - comb(sizes[0] - 2, quota[0] - 2)) * comb(n - sizes[0], k - quota[0])
    mistakes:
      - name: both left out
        answer: comb(sizes[0] - 2, quota[0]) * comb(n - sizes[0], k - quota[0])
        feedback: That leaves out both Ana and Ben. Either of them may serve without the other.
        credit: 0.25
      - name: exactly one of the two
        answer: 2 * comb(sizes[0] - 2, quota[0] - 1) * comb(n - sizes[0], k - quota[0])
        feedback: A {{ team }} with neither Ana nor Ben is also allowed.
        credit: 0.25
      - name: other members not chosen
        answer: ways[0] - comb(sizes[0] - 2, quota[0] - 2)
        feedback: That counts the choices of {{ kinds[0] }}. The other members must be chosen too.
        credit: 0.25
examples:
  # C(15, 5); 21·10·3; 455 − 220; (21 − 1)·C(8, 3).
  - params: {sizes: [7, 5, 3], quota: [2, 2, 1], few: 3}
    answers: {teams: 3003, balanced: 630, chance: 0.2098, some: 235, apart: 1120}
