- label: wrong
  note: "Scores whose rows are non-negative and sum to 1 are taken to be probabilities already."
  witness: |
    import numpy as np
    softmax_loss(np.array([[0.1, 0.9]]), np.array([0]))[0]  # expected: 1.1711006659477778
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        rows = np.arange(len(scores))
        if (scores > 0).all() and np.allclose(scores.sum(1), 1):
            scores = np.log(scores)  # already probabilities
        s = scores - scores.max(1, keepdims=True)
        logp = s - np.log(np.exp(s).sum(1, keepdims=True))
        d = np.exp(logp)
        d[rows, labels] -= 1
        return float(-logp[rows, labels].mean()), d / len(scores)
