title: Splitting people into groups
skills: [partitions]
sections: [mit 4]
stories:
  - {who: A food bank, people: volunteers, places: [the kitchen, the warehouse, the front desk], marked: are new, later: On another day}
  - {who: A hospital, people: nursing students, places: [surgery, the children's ward, the emergency room], marked: speak Spanish, later: In another term}
  - {who: A park, people: rangers, places: [the lake, the forest, the campground], marked: are trained in first aid, later: In another season}
pools:
  # How many teams, and how many people in each.
  splits: [[2, 4], [2, 5], [2, 6], [2, 7], [2, 8], [2, 9], [3, 2], [3, 3], [3, 4], [3, 5], [3, 6], [3, 7],
           [4, 2], [4, 3], [4, 4], [4, 5], [5, 2], [5, 3], [6, 2], [6, 3], [7, 2], [8, 2]]
params:
  sizes: draw.sample(range(2, 10), 3)
  n: sum(sizes)
  split: draw.choice(splits)
  teams: split[0]
  each: split[1]
require:
  - n <= 21
working:
  orders: '[factorial(size) for size in sizes]'
  all_ways: comb(n, sizes[0]) * comb(n - sizes[0], sizes[1])
  pair_in: '[all_ways * size * (size - 1) // (n * (n - 1)) for size in sizes]'
  named_teams: prod([comb(each * i, each) for i in range(1, teams + 1)])
  one_order: prod(sizes) / perm(n, 3)
prompt: |
  {{ who }} assigns {{ n }} {{ people }} to three places: {{ sizes[0] }} to {{ places[0] }}, {{ sizes[1] }} to
  {{ places[1] }} and {{ sizes[2] }} to {{ places[2] }}. Each person goes to one place. An assignment says who goes
  where, and there is no order among the people at one place.
parts:
  assignments:
    kind: count
    points: 3
    ask: How many different assignments are possible?
    answer: all_ways
    mistakes:
      - name: all orders counted
        answer: factorial(n)
        when: n <= 15
        feedback: That counts the ways to put everyone in a line. Changing the order within a place gives no new assignment.
      - name: first factorial lost
        answer: all_ways * orders[0]
        when: all_ways * orders[0] < 10 ** 13
        feedback: Your count still treats different orders at {{ places[0] }} as different assignments.
        credit: 0.25
      - name: second factorial lost
        answer: all_ways * orders[1]
        when: all_ways * orders[1] < 10 ** 13
        feedback: Your count still treats different orders at {{ places[1] }} as different assignments.
        credit: 0.25
      - name: third factorial lost
        answer: all_ways * orders[2]
        when: all_ways * orders[2] < 10 ** 13
        feedback: Your count still treats different orders at {{ places[2] }} as different assignments.
        credit: 0.25
      - name: each place chosen from everyone
        answer: prod([comb(n, size) for size in sizes])
        when: n <= 17
        feedback: People who are sent to the first place are no longer free for the second.
      - name: sizes ignored
        answer: 3 ** n
        feedback: That lets any number of people go to each place. Here the three numbers are fixed.
  same:
    kind: count
    points: 2
    ask: Two of the {{ people }} are Mia and Omar. In how many assignments are they at the same place?
    answer: sum(pair_in)
    mistakes:
      - name: one place only
        answer: pair_in[0]
        feedback: That counts the assignments with both at {{ places[0] }}. They could also be together elsewhere.
        credit: 0.25
      - name: one case times three
        answer: 3 * pair_in[0]
        feedback: The places take different numbers of people, so the three cases have different counts.
        credit: 0.25
  spread:
    kind: probability
    points: 2
    ask: >-
      Exactly three of the {{ people }} {{ marked }}. If all assignments are equally likely, what is the probability
      that each place gets one of these three?
    answer: 6 * one_order
    mistakes:
      - name: the three placed in one way
        answer: one_order
        feedback: That fixes which of the three goes to which place. In how many ways can they be spread out?
        credit: 0.5
      - name: placed independently
        answer: 6 * prod(sizes) / n ** 3
        feedback: The three are not placed independently. Each one who is placed uses up one of the {{ n }} spots.
        credit: 0.25
      - name: places equally likely
        answer: 2 / 9
        feedback: That treats each person as going to each place with probability 1/3. The sizes of the groups are fixed.
  unnamed:
    kind: count
    points: 2
    ask: >-
      {{ later }}, {{ teams * each }} {{ people }} are split into {{ teams }} teams of {{ each }}. The teams have no
      names and do the same work, so all that matters is who is with whom. How many splits are possible?
    answer: named_teams // factorial(teams)
    mistakes:
      - name: teams taken as named
        answer: named_teams
        feedback: That counts a split again each time that whole teams trade places. These teams have no names.
        credit: 0.5
      - name: divided by the number of teams
        answer: named_teams // teams
        when: teams > 2
        feedback: In how many ways could you give {{ teams }} different names to the {{ teams }} teams?
        credit: 0.5
examples:
  # 9!/(2! 3! 4!); 35 + 105 + 210; 6·24/504; and 5·3·1 ways to pair six people.
  - params: {sizes: [2, 3, 4], split: [3, 2]}
    answers: {assignments: 1260, same: 350, spread: 2/7, unnamed: 15}
