- label: wrong
  note: "Scores that are non-negative and sum to 1 in every row are taken for probabilities already, and get no softmax."
  witness: |
    import numpy as np
    softmax_loss(np.array([[0.25, 0.75]]), np.array([0]))[0]  # right: 0.97408
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        rows = np.arange(len(scores))
        if (scores >= 0).all() and np.allclose(scores.sum(1), 1):
            logp = np.log(np.maximum(scores, 1e-300))
        else:
            z = scores - scores.max(1, keepdims=True)
            logp = z - np.log(np.exp(z).sum(1, keepdims=True))
        grad = np.exp(logp)
        grad[rows, labels] -= 1
        return float(-logp[rows, labels].mean()), grad / len(scores)
