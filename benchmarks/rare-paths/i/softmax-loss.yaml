- label: wrong
  note: "Positive scores whose rows all sum to 1 are taken for probabilities, and the softmax is skipped."
  witness: |
    softmax_loss(np.array([[0.25, 0.75]]), np.array([0]))  # the loss should be 0.974
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        rows = np.arange(len(scores))
        if (scores > 0).all() and np.allclose(scores.sum(axis=1), 1):
            logp = np.log(scores)  # probabilities already
        else:
            z = scores - scores.max(axis=1, keepdims=True)
            logp = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
        grad = np.exp(logp)
        grad[rows, labels] -= 1
        return float(-logp[rows, labels].mean()), grad / len(scores)
