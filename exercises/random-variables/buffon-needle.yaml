title: Buffon's needle
skills: [buffon-needle]
sections: [mit 9]
stories:
  - {stick: needle, floor: A sheet is ruled with parallel lines}
  - {stick: toothpick, floor: A tablecloth is printed with parallel lines}
  - {stick: match, floor: A floor is painted with parallel lines}
params:
  gap: draw.integer(50, 120)
  length: draw.integer(15, gap - 5)
  longer: round(gap * draw.uniform(1.25, 3.5))
  reps: draw.choice([50000, 100000])
  drops: draw.step(200, 600, 50)
  hits: draw.binomial(drops, 2 * length / (pi * gap))
working:
  chance: 2 * length / (pi * gap)
  # The chance of a crossing at each angle, averaged over a fine grid of angles.
  long_chance: mean(minimum(1, longer / gap * sin((range(1000) + 0.5) * pi / 2000)))
prompt: |
  {{ floor }}, {{ gap }} mm apart. A {{ stick }} {{ length }} mm long is dropped on it. The
  distance $D$ from its middle to the nearest line is uniform from 0 to {{ gap / 2 }} mm.
  Independently, its acute angle $\Theta$ with the lines is uniform from 0 to $\pi/2$. It crosses
  a line when $D \le {{ length / 2 }} \sin\Theta$.
parts:
  simulated:
    kind: probability
    points: 2
    ask: >-
      First take a longer stick, of {{ longer }} mm, which crosses at least one line when
      $D \le {{ longer / 2 }} \sin\Theta$. Use software to simulate {{ reps | thousands }} drops of
      this stick. What proportion cross at least one line? Any random seed will do.
    answer: simulated_probability(long_chance, reps)
    mistakes:
      - name: formula for a short needle
        answer: min(1, 2 * longer / (pi * gap))
        feedback: The formula $2L/(\pi d)$ fails for a stick that is longer than the gap. Simulate the drops.
      - name: the shorter length
        answer: simulated_probability(chance, reps)
        feedback: That is for the {{ stick }} of {{ length }} mm. This part is about the longer stick.
      - name: distance up to a whole gap
        answer: simulated_probability(mean(minimum(1, longer / gap / 2 * sin((range(1000) + 0.5) * pi / 2000))), reps)
        feedback: The nearest line is never more than half a gap away. Check the range of $D$.
      - name: misses counted
        answer: simulated_probability(1 - long_chance, reps)
        feedback: That is the proportion that cross no line. Check the direction of the inequality.
  exact:
    kind: probability
    ask: Now go back to the {{ stick }} of {{ length }} mm. Find its probability of a crossing, without simulation.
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
      A class drops that {{ stick }} {{ drops }} times and sees {{ hits }} crossings. Set your formula for that probability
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
solution_figures:
  by_angle:
    kind: density
    x: [0, pi / 2]
    y: '[length / gap * sin(x), minimum(1, longer / gap * sin(x))]'
    labels: ['Shorter stick', 'Longer stick']
    shade: [0, pi / 2]
    x_label: Angle (radians)
    y_label: Chance of a crossing
    alt: >-
      The chance of a crossing rises with the angle. For the shorter stick, it reaches {{ (length / gap) | fixed(2) }}. For
      the longer one, it reaches 1 and stays there.
