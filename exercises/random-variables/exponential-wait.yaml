title: Exponential waiting times
skills: [exponential]
sections: [openstax 5.3, mit 9]
stories:
  - {what: the time until the next call to a help desk, unit: minute}
  - {what: the time until a sensor's battery fails, unit: year}
  - {what: the time until the next meteor is seen, unit: minute}
params:
  rate: draw.step(0.12, 0.8, 0.02)
  t: draw.integer(2, 5)
  s: draw.integer(2, 6)
  more: draw.choice([1, 1.5, 2.5, 3.5])
prompt: |
  Let $T$ be {{ what }}, in {{ unit }}s. It is exponential with rate $\lambda = {{ rate }}$ per
  {{ unit }}.
figures:
  - kind: density
    x: [0, t + 4 / rate]
    y: rate * exp(-rate * x)
    shade: [t, inf]
    x_label: 'Time ({{ unit }}s)'
    alt: A density that is highest at 0 and falls steadily. The area to the right of {{ t }} is shaded.
parts:
  spread:
    ask: Find the standard deviation of $T$, in {{ unit }}s.
    answer: 1 / rate
    mistakes:
      - name: rate as mean
        answer: rate
        feedback: A higher rate means shorter waits. Check the units.
      - name: variance for SD
        answer: 1 / rate ** 2
        feedback: That is the variance.
        credit: 0.5
  tail:
    kind: probability
    points: 2
    ask: Find $P(T > {{ t }})$, the shaded area.
    answer: 1 - exponential_cdf(t, rate)
    mistakes:
      - name: CDF for tail
        answer: exponential_cdf(t, rate)
        feedback: That is the area to the left of {{ t }}.
      - name: rate as mean
        answer: exp(-t / rate)
        feedback: The parameter given is a rate, not a mean.
      - name: density for tail
        answer: rate * exp(-rate * t)
        feedback: That is the height of the curve, not an area.
  again:
    kind: probability
    points: 2
    ask: Find $P(T > {{ s + more }} \mid T > {{ s }})$.
    answer: exp(-rate * more)
    mistakes:
      - name: condition ignored
        answer: exp(-rate * (s + more))
        feedback: >-
          That is the probability with no condition. You know that {{ s }} {{ unit }}s have
          passed.
solution_figures:
  afresh:
    kind: density
    x: [s, s + more + 4 / rate]
    y: rate * exp(-rate * (x - s))
    shade: [s + more, inf]
    x_label: Time ({{ unit }}s)
    y_label: Conditional density
    alt: >-
      Given that T is above {{ s }}, its density has the same shape as before, but starts at {{ s }}. The area to the right
      of {{ s + more }} is shaded.
examples:
  - params: {rate: 0.5}
    answers: {spread: 2}
