- label: wrong
  note: Finds the true class by its score, so in a row where another class ties with it, but not all do, both get the -1.
  witness: |
    softmax_loss(np.array([[1.,1.,0.]]),np.array([0]))
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        z = scores - scores.max(1, keepdims=True)
        lp = z - np.log(np.exp(z).sum(1, keepdims=True))
        rows = np.arange(len(z))
        hot = scores == scores[rows, labels][:, None]
        hot[hot.all(1)] = False
        hot[rows, labels] = True
        return float(-lp[rows, labels].mean()), (np.exp(lp) - hot) / len(z)
