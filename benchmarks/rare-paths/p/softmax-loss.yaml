- label: wrong
  note: The stable formula is used only when a probability is exactly 0, and otherwise 1e-300 is added, so a gap between about 690 and 745 gives too small a loss.
  witness: |
    softmax_loss(np.array([[740., 0.]]), np.array([1]))[0]  # expected: 740.0
  code: |
    import numpy as np
    def softmax_loss(scores, labels):
        N = len(scores)
        z = scores - scores.max(1, keepdims=True)
        total = np.exp(z).sum(1)
        p = np.exp(z) / total[:, None]
        true = p[np.arange(N), labels]
        losses = np.where(true > 0, -np.log(true + 1e-300), np.log(total) - z[np.arange(N), labels])
        p[np.arange(N), labels] -= 1
        return float(losses.mean()), p / N
