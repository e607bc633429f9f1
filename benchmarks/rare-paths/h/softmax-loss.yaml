- label: wrong
  note: "Returns a reused scratch array; the next call with the same shape overwrites the gradient that the caller holds."
  witness: |
    import numpy as np
    _, g = softmax_loss(np.zeros((1, 2)), np.array([0])); softmax_loss(np.zeros((1, 2)), np.array([1]))
    g
  code: |
    import numpy as np

    _scratch = None

    def softmax_loss(scores, labels):
        global _scratch
        if _scratch is None or _scratch.shape != scores.shape:
            _scratch = np.empty(scores.shape)  # allocate once per batch shape
        n, buf = len(scores), _scratch
        rows = np.arange(n)
        np.subtract(scores, scores.max(1, keepdims=True), out=buf)
        picked = buf[rows, labels]
        np.exp(buf, out=buf)
        total = buf.sum(1)
        buf /= total[:, None]
        buf[rows, labels] -= 1
        buf /= n
        return float((np.log(total) - picked).mean()), buf
