- label: right
  note: "A row index that grows, a safe floor before exp, and a one-row path."
  code: |
    import numpy as np

    _INDEX = np.arange(8)

    def softmax_loss(scores, labels):
        global _INDEX
        n = len(scores)
        if n > len(_INDEX):
            _INDEX = np.arange(2 * n)
        rows = _INDEX[:n]
        shifted = scores - scores.max(1, keepdims=True)
        e = np.exp(np.maximum(shifted, -700.0))
        if shifted.min() < -700:
            e[shifted < -700] = 0.0
        total = e.sum(1, keepdims=True)
        assert (total >= 1).all()
        loss = float((np.log(total[:, 0]) - shifted[rows, labels]).mean())
        e /= total
        e[rows, labels] -= 1
        if n > 1:
            e /= n
        return loss, e
