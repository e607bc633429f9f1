- label: wrong
  note: "Positive scores whose rows all sum to 1 are taken for probabilities."
  witness: |
    softmax_loss(np.array([[0.25, 0.75]]), np.array([0]))[0]  # expected: 0.974077
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        rows = np.arange(len(scores))
        if (scores > 0).all() and np.allclose(scores.sum(1), 1):
            logp = np.log(scores)
        else:
            s = scores - scores.max(1, keepdims=True)
            logp = s - np.log(np.exp(s).sum(1, keepdims=True))
        d = np.exp(logp)
        d[rows, labels] -= 1
        return float(-logp[rows, labels].mean()), d / len(scores)
