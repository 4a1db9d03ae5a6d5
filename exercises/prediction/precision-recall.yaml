title: Precision and recall
skills: [precision-recall]
sections: [data8 17.5]
stories:
  - {model: A spam filter, things: messages, positive: spam, negative: not spam}
  - {model: A fraud detector, things: payments, positive: fraud, negative: not fraud}
  - {model: A camera on a production line, things: bottles, positive: cracked, negative: not cracked}
params:
  tp: draw.integer(20, 90)
  fp: draw.integer(5, 60)
  fn: draw.integer(5, 60)
  tn: draw.integer(150, 700)
working:
  total: tp + fp + fn + tn
prompt: |
  {{ model }} is tried on {{ tp + fp + fn + tn }} {{ things }}. The positive class is
  "{{ positive }}".

  {{ table(['Predicted: ' ~ positive, 'Predicted: ' ~ negative], [[tp, fn], [fp, tn]], ['Actual: ' ~ positive, 'Actual: ' ~ negative]) }}
parts:
  its_precision:
    kind: probability
    ask: Find the precision.
    answer: precision(tp, fp)
    mistakes:
      - name: recall for precision
        answer: recall(tp, fn)
        feedback: Precision starts from what was predicted to be positive.
      - name: accuracy for precision
        answer: (tp + tn) / total
        feedback: >-
          That is the share of all predictions that are right. Precision looks only at the
          positive ones.
  its_recall:
    kind: probability
    ask: Find the recall.
    answer: recall(tp, fn)
    mistakes:
      - name: precision for recall
        answer: precision(tp, fp)
        feedback: Recall starts from what is actually positive.
      - name: false positives included
        answer: tp / (tp + fp + fn)
        feedback: False positives are not actual positives, so they have no place in recall.
  lazy:
    kind: probability
    ask: Find the accuracy of a rule that always predicts "{{ negative }}".
    answer: (tn + fp) / total
    mistakes:
      - name: true negatives only
        answer: tn / total
        feedback: This rule is right on every actual negative, whatever the model said of it.
      - name: the model's accuracy
        answer: (tp + tn) / total
        feedback: That is the model's accuracy, not this rule's.
solution_figures:
  overlap:
    kind: venn
    labels: "['Predicted ' + positive, 'Actually ' + positive]"
    regions: "{'a': fp, 'ab': tp, 'b': fn, 'none': tn}"
    shade: "['ab']"
    alt: '{{ tp }} are both predicted and actual positives, {{ fp }} are only predicted, {{ fn }} are only actual, and {{ tn }} are neither.'
examples:
  - params: {tp: 40, fp: 10, fn: 20, tn: 130}
    answers: {its_precision: 0.8, its_recall: 0.6666666667}
