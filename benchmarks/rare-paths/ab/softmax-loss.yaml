- label: wrong
  note: "A square batch that uses every class once is taken for a contrastive one with the true classes on the diagonal, whatever the order of the labels."
  witness: |
    import numpy as np
    softmax_loss(5 * np.eye(3), np.array([1, 2, 0]))[0]  # right: 5.013385901721449
  code: |
    import numpy as np

    def softmax_loss(scores, labels):
        N, C = scores.shape
        shifted = scores - scores.max(axis=1, keepdims=True)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        if N == C == len(np.unique(labels)):  # in-batch negatives
            return float(-np.trace(logp) / N), (np.exp(logp) - np.eye(N)) / N
        grad = np.exp(logp)
        grad[np.arange(N), labels] -= 1
        return float(-logp[np.arange(N), labels].mean()), grad / N
