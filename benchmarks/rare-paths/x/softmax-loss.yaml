- label: wrong
  note: "Rows are shifted only when the overall maximum is large, so a row near -1000 beside ordinary rows underflows and the loss is not finite."
  witness: |
    softmax_loss(np.array([[0., 0.], [-1000., -1000.]]), np.array([0, 1]))[0]  # expected: 0.6931471805599453
  code: |
    import numpy as np


    def softmax_loss(scores, labels):
        z = scores
        if abs(z.max()) > 30:
            z = z - z.max(1, keepdims=True)
        logp = z - np.log(np.exp(z).sum(1, keepdims=True))
        rows = np.arange(len(z))
        grad = np.exp(logp)
        grad[rows, labels] -= 1
        return float(-logp[rows, labels].mean()), grad / len(z)
