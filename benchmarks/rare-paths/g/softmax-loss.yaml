- label: wrong
  note: "Shifts by the global maximum, and by rows only if a sum reaches 0. A row about 740 to 745 below the maximum is computed from denormals, and is far off."
  witness: |
    import numpy as np
    softmax_loss(np.array([[744.0, 743.0], [0.0, -1.5]]), np.array([0, 0]))
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        rows = np.arange(len(scores))
        shifted = scores - scores.max()
        if not np.exp(shifted).sum(axis=1).all():  # a whole row underflowed
            shifted = scores - scores.max(axis=1, keepdims=True)
        e = np.exp(shifted)
        totals = e.sum(axis=1)
        loss = float(np.mean(np.log(totals) - shifted[rows, labels]))
        dscores = e / totals[:, None]
        dscores[rows, labels] -= 1
        return loss, dscores / len(scores)
