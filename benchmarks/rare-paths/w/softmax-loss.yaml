- label: wrong
  note: "Positive scores whose rows sum to 1 are taken for probabilities."
  witness: |
    softmax_loss(np.array([[0.1, 0.9]]), np.array([0]))[0]  # expected: 1.1711006659477778
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        if (scores > 0).all() and np.allclose(scores.sum(1), 1):
            logp = np.log(scores)
        else:
            z = scores - scores.max(1, keepdims=True)
            logp = z - np.log(np.exp(z).sum(1, keepdims=True))
        rows, grad = np.arange(len(scores)), np.exp(logp)
        grad[rows, labels] -= 1
        return float(-logp[rows, labels].mean()), grad / len(scores)
