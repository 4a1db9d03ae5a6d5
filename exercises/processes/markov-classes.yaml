title: Recurrent and transient states
skills: [markov-classes]
sections: [mit 19]
stories:
  - {setting: A robot moves among six rooms. Some doors open only one way, who: robot, spot: room}
  - {setting: A visitor clicks through the six pages of a website, who: visitor, spot: page}
  - {setting: A token moves among the six squares of a board game, who: token, spot: square}
pools:
  # The states that each state leads to. The first is transient, and no route back to it passes a loop.
  maps:
    - [[0, 1, 5], [0, 2], [3], [2, 3], [5], [4, 5]]
    - [[0, 1, 5], [0, 2], [2], [2, 3, 4], [5], [4, 5]]
    - [[1, 5], [0, 2], [3], [3, 4], [2, 3], [0, 4]]
    - [[0, 1, 5], [2], [0, 3], [4], [3, 4], [5]]
    - [[0, 1, 5], [0, 2, 3], [2], [4], [3, 4], [5]]
    - [[0, 1, 5], [0, 2], [2, 3], [4], [3, 4], [4, 5]]
    - [[0, 1, 5], [0, 2], [3], [2, 4], [4, 5], [2]]
    - [[1, 5], [0, 2], [2], [3], [3, 4], [0, 4]]
    - [[0, 1], [0, 2, 5], [3], [4], [2, 4], [5]]
    - [[1, 5], [0, 2], [2], [3], [4], [0, 3, 4]]
    - [[0, 1], [0, 2], [0, 3, 5], [3], [5], [4, 5]]
params:
  arrows: draw.choice(maps)
  turn: draw.integer(0, 5)
  cuts: '[concat([0], sorted(draw.sample(list(range(2, 19)), len(each) - 1)), [20]) for each in arrows]'
  moves: >-
    array([[sum(diff(cuts[i]) * (array(arrows[i]) == j)) / 20
            for j in (array(range(6)) + turn) % 6] for i in (array(range(6)) + turn) % 6])
  names: draw.shuffle([1, 2, 3, 4, 5, 6])
  wanted: draw.choice(['recurrent', 'transient'])
  start: (6 - turn) % 6 if draw.uniform(0, 1) < 0.9 else draw.choice(markov_classes(moves))[0]
working:
  classes: markov_classes(moves)
  kept: '[each for states in classes for each in states]'
  by_name: argsort(names)
  boxes: "['s1', 's2', 's3', 's4', 's5', 's6']"
  leak: '[[each for each in kept if markov_hit_chances(moves, [each])[i] > 0][0] for i in range(6)]'
  back: markov_hit_chances(moves, [start])
require:
  # From an absorbing state, the chance of a return could be read off its loop.
  - moves[start][start] < 1
prompt: |
  {{ setting }}. The {{ who }}'s position is the Markov chain in the diagram, and each {{ spot }} is a state.
figures:
  - kind: chain
    labels: names
    matrix: moves
    alt: >-
      A chain with six states.
      {% for i in argsort(names) %}From {{ names[i] }}: {% for j in argsort(names) if moves[i][j] > 0 %}to {{ names[j] }}
      with probability {{ moves[i][j] }}{{ '.' if loop.last else ',' }} {% endfor %}{% endfor %}
parts:
  which:
    kind: multi
    ask: Which states are {{ wanted }}?
    points: 3
    shuffle: false
    options: {s1: State 1, s2: State 2, s3: State 3, s4: State 4, s5: State 5, s6: State 6}
    answer: "[boxes[k] for k in range(6) if (by_name[k] in kept) == (wanted == 'recurrent')]"
    mistakes:
      - name: self-loop taken as recurrent
        answer: "[boxes[k] for k in range(6) if (by_name[k] in kept or moves[by_name[k]][by_name[k]] > 0) == (wanted == 'recurrent')]"
        when: any([moves[i][i] > 0 and i not in kept for i in range(6)])
        feedback: A loop makes a return possible, but not certain. Can the {{ who }} go somewhere from which there is no way back?
      - name: only absorbing states
        answer: "[boxes[k] for k in range(6) if (moves[by_name[k]][by_name[k]] == 1) == (wanted == 'recurrent')]"
        when: 0 < sum([moves[i][i] == 1 for i in range(6)]) < len(kept)
        feedback: The {{ who }} may leave a recurrent state, as long as there is always a way back. Look for a group that no arrow leaves.
  class_count:
    kind: count
    ask: How many recurrent classes does the chain have?
    answer: len(classes)
    points: 0.5
    mistakes:
      - name: states for classes
        answer: len(kept)
        when: len(kept) != len(classes)
        feedback: Recurrent states that can reach each other belong to the same class.
  comes_back:
    kind: probability
    ask: >-
      The {{ who }} starts in state {{ names[start] }}. Find the probability that the {{ who }} is ever in state
      {{ names[start] }} again, after one or more steps.
    answer: 1 if start in kept else dot(moves[start], back)
    points: 3
    mistakes:
      - name: the loop only
        answer: moves[start][start]
        when: 0 < moves[start][start] < 1
        feedback: That is the probability of staying for one step. The {{ who }} may also leave and come back.
      - name: possible taken as certain
        answer: 1
        when: start not in kept
        feedback: There is a route back, but must the {{ who }} take it? Follow every arrow out of this state.
      - name: the loop left out
        answer: dot(moves[start], back) - moves[start][start]
        when: 0 < moves[start][start] < 1
        feedback: A step along the loop also puts the {{ who }} in this state at a later time.
        credit: 0.5
examples:
  # By hand: {3, 4} and {5, 6} are closed, and state 1 is seen again with chance 0.2 + 0.5 × 0.4.
  - params:
      moves: [[0.2, 0.5, 0, 0, 0, 0.3], [0.4, 0, 0.6, 0, 0, 0], [0, 0, 0, 1, 0, 0], [0, 0, 0.5, 0.5, 0, 0], [0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0.7, 0.3]]
      names: [1, 2, 3, 4, 5, 6]
      wanted: recurrent
      start: 0
    answers: {which: 's3, s4, s5, s6', class_count: 2, comes_back: 0.4}
