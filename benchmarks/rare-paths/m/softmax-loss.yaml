- label: wrong
  note: "Takes positive scores whose rows sum to 1 for probabilities already, like Keras with from_logits=False."
  witness: |
    import numpy as np
    softmax_loss(np.array([[0.1, 0.9]]), np.array([0]))[0]  # should be 1.171
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        N = len(scores)
        if (scores > 0).all() and np.allclose(scores.sum(1), 1):
            logp = np.log(scores)  # do not apply the softmax twice
        else:
            shifted = scores - scores.max(1, keepdims=True)
            logp = shifted - np.log(np.exp(shifted).sum(1, keepdims=True))
        grad = np.exp(logp)
        grad[np.arange(N), labels] -= 1
        return float(-logp[np.arange(N), labels].mean()), grad / N
