- label: right
  note: "Shift skipped for small scores, growing flat scratch array, two-class path."
  code: |
    import numpy as np

    _scratch = np.empty(0)

    def softmax_loss(scores, labels):
        global _scratch
        N, C = scores.shape
        assert labels.shape == (N,) and labels.min() >= 0 and labels.max() < C
        rows = np.arange(N)
        if C == 2:
            gap = scores[rows, 1 - labels] - scores[rows, labels]
            wrong = np.exp(-np.logaddexp(0, -gap)) / N
            grad = np.empty((N, 2))
            grad[rows, labels], grad[rows, 1 - labels] = -wrong, wrong
            return float(np.logaddexp(0, gap).mean()), grad
        z = scores if np.abs(scores).max() < 5 else scores - scores.max(1, keepdims=True)
        if _scratch.size < z.size:
            _scratch = np.empty(2 * z.size)
        with np.errstate(under="ignore"):
            e = np.exp(z, out=_scratch[:z.size].reshape(N, C))
            total = e.sum(1)
            grad = e / total[:, None]
        grad[rows, labels] -= 1
        return max(0.0, float((np.log(total) - z[rows, labels]).mean())), grad / N
