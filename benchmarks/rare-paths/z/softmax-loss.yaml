- label: wrong
  note: "Rows are shifted only if the batch's largest score is far from 0, so a very negative row beside an ordinary one underflows."
  witness: |
    import numpy as np
    softmax_loss(np.array([[0., 1.], [-2000., -2001.]]), np.array([1, 0]))[0]  # expected: 0.31326168751822286
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        if abs(scores.max()) > 30:
            scores = scores - scores.max(1, keepdims=True)
        logp = scores - np.log(np.exp(scores).sum(1, keepdims=True))
        rows = np.arange(len(scores))
        grad = np.exp(logp)
        grad[rows, labels] -= 1
        return float(-logp[rows, labels].mean()), grad / len(scores)
