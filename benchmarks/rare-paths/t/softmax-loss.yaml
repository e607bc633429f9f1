- label: wrong
  note: "The log-sum-exp fallback is used only when the true probability is exactly 0, and a floor of 1e-300 caps losses from about 691 to 745."
  witness: |
    import numpy as np
    softmax_loss(np.array([[735.0, 0.0]]), np.array([1]))[0]  # expected: 735.0
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        i = np.arange(len(scores))
        z = scores - scores.max(1, keepdims=True)
        total = np.exp(z).sum(1)
        p = np.exp(z) / total[:, None]
        loss = np.log(total) - z[i, labels]
        loss = np.where(p[i, labels] > 0, -np.log(np.maximum(p[i, labels], 1e-300)), loss)
        p[i, labels] -= 1
        return float(loss.mean()), p / len(scores)
