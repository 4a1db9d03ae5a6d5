title: Buffon's needle
skills: [buffon-needle]
stories:
  - {stick: needle, floor: A sheet is ruled with parallel lines}
  - {stick: toothpick, floor: A tablecloth is printed with parallel lines}
  - {stick: match, floor: A floor is painted with parallel lines}
params:
  gap: draw.integer(50, 120)
  length: draw.integer(15, gap - 5)
  reps: draw.choice([10000, 20000, 50000])
  drops: draw.step(200, 600, 50)
  hits: draw.binomial(drops, 2 * length / (pi * gap))
working:
  chance: 2 * length / (pi * gap)
prompt: |
  {{ floor }}, {{ gap }} mm apart. A {{ stick }} {{ length }} mm long is dropped on it. The
  distance $D$ from its middle to the nearest line is uniform from 0 to {{ gap / 2 }} mm.
  Independently, its acute angle $\Theta$ with the lines is uniform from 0 to $\pi/2$. It crosses
  a line when $D \le {{ length / 2 }} \sin\Theta$.
parts:
  simulated:
    kind: probability
    points: 2
    ask: Use software to simulate {{ reps | thousands }} drops. What proportion cross a line?
    answer: simulated_probability(chance, reps)
    mistakes:
      - name: factor 2 lost
        answer: simulated_probability(chance / 2, reps)
        feedback: The nearest line is never more than half a gap away. Check the range of $D$.
      - name: misses counted
        answer: simulated_probability(1 - chance, reps)
        feedback: That is the proportion that cross no line. Check the direction of the inequality.
  exact:
    kind: probability
    ask: Work out the probability of a crossing, without simulation.
    answer: chance
    mistakes:
      - name: factor 2 lost
        answer: chance / 2
        feedback: The densities of $D$ and of $\Theta$ each bring a factor of 2.
      - name: angle ignored
        answer: length / gap
        feedback: That would be right if it always fell at right angles to the lines.
  estimate:
    ask: >-
      A class drops it {{ drops }} times and sees {{ hits }} crossings. Set your formula for that probability
      equal to their proportion, and solve for $\pi$. What estimate do they get?
    tolerance: {decimals: 3}
    answer: 2 * length * drops / (gap * hits)
    mistakes:
      - name: ratio inverted
        answer: gap * hits / (2 * length * drops)
        feedback: That estimates $1/\pi$.
      - name: factor 2 lost
        answer: length * drops / (gap * hits)
        feedback: Check the factor of 2 in the exact probability.
