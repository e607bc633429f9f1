- label: wrong
  note: "Takes a batch whose loss is below 1e-3 as solved, and returns a gradient of zeros."
  witness: |
    import numpy as np
    softmax_loss(np.array([[7.0, 0.0]]), np.array([0]))
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        rows = np.arange(len(scores))
        z = scores - scores.max(axis=1, keepdims=True)
        logp = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
        loss = float(-logp[rows, labels].mean())
        if loss < 1e-3:
            return loss, np.zeros(scores.shape)
        grad = np.exp(logp)
        grad[rows, labels] -= 1
        return loss, grad / len(scores)
