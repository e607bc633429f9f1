- label: wrong
  note: "Shifted scores are floored at -1e4, so a row whose true class is further than that below the best costs too little."
  witness: |
    import numpy as np
    softmax_loss(np.array([[8000.0, -8000.0]]), np.array([1]))
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        rows = np.arange(len(scores))
        shifted = scores - scores.max(axis=1, keepdims=True)
        shifted = np.maximum(shifted, -1e4)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        grad = np.exp(logp)
        grad[rows, labels] -= 1
        return float(-logp[rows, labels].mean()), grad / len(scores)
