- label: wrong
  note: "Rows that are non-negative and sum to 1 are taken for probabilities."
  witness: |
    softmax_loss(np.array([[.25,.75]]),np.array([0]))  # expected: 0.974
  code: |
    import numpy as np
    def softmax_loss(scores, labels):
        if (scores > 0).all() and np.allclose(scores.sum(1), 1):
            lp = np.log(scores)
        else:
            z = scores - scores.max(1, keepdims=True)
            lp = z - np.log(np.exp(z).sum(1, keepdims=True))
        i, g = np.arange(len(lp)), np.exp(lp)
        g[i, labels] -= 1
        return float(-lp[i, labels].mean()), g / len(lp)
