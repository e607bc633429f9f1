- label: right
  note: "Loops with math.exp and a log-sum-exp for each row."
  code: |
    import math

    import numpy as np


    def softmax_loss(scores, labels):
        n, c = scores.shape
        loss = 0.0
        grad = np.zeros((n, c))
        for i in range(n):
            top = max(scores[i])
            total = sum(math.exp(s - top) for s in scores[i])
            loss += math.log(total) - (scores[i, labels[i]] - top)
            for j in range(c):
                grad[i, j] = math.exp(scores[i, j] - top) / total / n
            grad[i, labels[i]] -= 1 / n
        return float(loss / n), grad
- label: right
  note: "Shifted log-softmax with fancy indexing."
  code: |
    import numpy as np


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores - scores.max(axis=1, keepdims=True)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        loss = -logp[np.arange(n), labels].mean()
        grad = np.exp(logp)
        grad[np.arange(n), labels] -= 1
        return loss, grad / n
- label: right
  note: "logaddexp.reduce over margins to the true class, with a one-hot matrix."
  code: |
    import numpy as np


    def softmax_loss(scores, labels):
        hot = np.eye(scores.shape[1])[labels]
        margins = scores - np.take_along_axis(scores, labels[:, None], 1)
        surprise = np.logaddexp.reduce(margins, axis=1)
        return surprise.mean().item(), (np.exp(margins - surprise[:, None]) - hot) / len(hot)
- label: wrong
  note: "Common: the gradient is not divided by N."
  code: |
    import numpy as np


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores - scores.max(axis=1, keepdims=True)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        loss = -logp[np.arange(n), labels].mean()
        grad = np.exp(logp)
        grad[np.arange(n), labels] -= 1
        return loss, grad
- label: wrong
  note: "Common: shifts the caller's scores in place."
  code: |
    import numpy as np


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores
        shifted -= scores.max(axis=1, keepdims=True)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        loss = -logp[np.arange(n), labels].mean()
        grad = np.exp(logp)
        grad[np.arange(n), labels] -= 1
        return loss, grad / n
- label: wrong
  note: "Subtle: log(p + 1e-12) caps the loss when a probability rounds to 0."
  code: |
    import numpy as np


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores - scores.max(axis=1, keepdims=True)
        p = np.exp(shifted) / np.exp(shifted).sum(axis=1, keepdims=True)
        loss = -np.log(p[np.arange(n), labels] + 1e-12).mean()
        grad = p.copy()
        grad[np.arange(n), labels] -= 1
        return loss, grad / n
- label: wrong
  note: "Subtle: subtracts the whole array's maximum, so low rows underflow."
  code: |
    import numpy as np


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores - scores.max()
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        loss = -logp[np.arange(n), labels].mean()
        grad = np.exp(logp)
        grad[np.arange(n), labels] -= 1
        return loss, grad / n
