- label: right
  note: "Decomposition cached by content, one-feature and diagonal paths, fixed signs."
  code: |
    from functools import lru_cache
    import numpy as np

    @lru_cache(maxsize=8)
    def _decompose(raw, shape):
        X = np.frombuffer(raw).reshape(shape)
        centred = X - X.mean(0)
        cov = centred.T @ centred / max(len(X) - 1, 1)
        diagonal = np.diag(cov)
        if not (cov - np.diag(diagonal)).any():
            order = np.argsort(-diagonal)
            return np.eye(shape[1])[order], diagonal[order]
        _, s, vt = np.linalg.svd(centred, full_matrices=False)
        signs = np.sign(vt[np.arange(len(vt)), np.abs(vt).argmax(1)])
        return vt * signs[:, None], np.maximum(s ** 2 / (len(X) - 1), 0)

    def pca(X, k):
        X = np.asarray(X, dtype=np.float64)
        assert 1 <= k <= X.shape[1]
        if X.shape[1] == 1:
            return np.ones((1, 1)), X.var(0, ddof=1)
        components, variances = _decompose(X.tobytes(), X.shape)
        return components[:k].copy(), variances[:k].copy()
