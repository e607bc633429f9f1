- label: wrong
  note: "It shifts by the whole batch's maximum and trusts long doubles, which underflow for a row more than about 11400 below it."
  witness: |
    softmax_loss(np.array([[6000.0, 6000.0], [-6000.0, -6000.0]]), np.array([0, 1]))[0]  # expected: 0.6931471805599453
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        z = scores.astype(np.longdouble) - scores.max()
        e = np.exp(z)
        total, rows = e.sum(1), np.arange(len(z))
        grad = (e / total[:, None]).astype(np.float64)
        grad[rows, labels] -= 1
        return float((np.log(total) - z[rows, labels]).mean()), grad / len(z)
