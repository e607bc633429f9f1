- label: wrong
  note: "Scores that are positive and sum to 1 in every row are taken as probabilities already."
  witness: |
    softmax_loss(np.array([[0.1, 0.9]]), np.array([0]))  # expected: (1.1711006659477778, array([[-0.68997448, 0.68997448]]))
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        N = len(scores)
        if (scores > 0).all() and np.allclose(scores.sum(1), 1):
            logp = np.log(scores)
        else:
            s = scores - scores.max(1, keepdims=True)
            logp = s - np.log(np.exp(s).sum(1, keepdims=True))
        d = np.exp(logp)
        d[np.arange(N), labels] -= 1
        return float(-logp[np.arange(N), labels].mean()), d / N
