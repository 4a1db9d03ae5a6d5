title: Families of events
skills: [sigma-field]
params:
  order: draw.shuffle(range(1, 7))
  size: draw.integer(2, 3)
  a: sorted(order[:size])
  rest: sorted(order[size:])
  b: sorted(order[size:size + 2])
  c: sorted(order[size + 2:])
  ab: sorted(order[:size + 2])
  ac: sorted(concat(a, c))
  piece: sorted(order[:1])
  across: sorted(order[size - 1:size + 1])
  blocks: draw.integer(3, 5)
prompt: |
  A die is rolled, so $\Omega = \{1, 2, 3, 4, 5, 6\}$. A *σ-field* is a family of subsets of
  $\Omega$ that contains $\Omega$ and is closed under complements and countable unions. Let
  $\mathcal F$ be the smallest σ-field that contains both $\{ {{ a }} \}$ and $\{ {{ b }} \}$.
parts:
  members:
    kind: multi
    points: 2
    ask: Which of these sets are in $\mathcal F$?
    show: 5
    options:
      empty:
        text: $\emptyset$
        feedback: It is the complement of $\Omega$.
      complement:
        text: $\{ {{ rest }} \}$
        feedback: It is the complement of a given set.
      joined:
        text: $\{ {{ ab }} \}$
        feedback: It is the union of the given sets.
      outside:
        text: $\{ {{ c }} \}$
        feedback: It is the complement of their union.
      other:
        text: $\{ {{ ac }} \}$
        feedback: It is the complement of a given set.
      single:
        text: $\{ {{ piece }} \}$
        feedback: No complement or union can split $\{ {{ a }} \}$.
      straddle:
        text: $\{ {{ across }} \}$
        feedback: It takes only a part of each given set.
      most:
        text: $\Omega \setminus \{ {{ piece }} \}$
        feedback: Its complement would split $\{ {{ a }} \}$.
    answer: '[empty, complement, joined, outside, other]'
  count:
    kind: count
    ask: >-
      An observer sees only in which of {{ blocks }} non-empty, non-overlapping groups the
      roll falls; the groups cover $\Omega$. How many sets are in the smallest σ-field that
      contains every group?
    answer: 2 ** blocks
    mistakes:
      - name: unions left out
        answer: blocks + 2
        feedback: >-
          Besides the groups, $\emptyset$ and $\Omega$, every union of groups must be in the
          family.
      - name: empty set left out
        answer: 2 ** blocks - 1
        feedback: The complement of $\Omega$ must be in the family too.
  point:
    kind: choice
    ask: >-
      On the real line, take the smallest σ-field that contains every interval $(s, t)$.
      Is the set of {{ 'just the one number' if size == 2 else 'all numbers other than' }}
      {{ order[0] + 10 }} an event?
    options:
      by_limit: >-
        Yes:
        {{ 'a countable intersection of shrinking intervals' if size == 2 else 'a countable union of growing intervals' }}
        gives it.
      no_length:
        text: >-
          No:
          {{ 'a set with probability 0 cannot be an event' if size == 2 else 'its complement has probability 0, so it is ruled out' }}.
        feedback: An event may have probability 0. Which operations is a σ-field closed under?
      no_interval:
        text: 'No: it is not itself an interval with two finite, distinct ends.'
        feedback: >-
          The family also holds whatever countable unions and complements make of intervals.
    answer: by_limit
