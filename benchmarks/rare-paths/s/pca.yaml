- label: right
  note: "A one-feature path, and a small cache keyed on the data's bytes and handed out as copies."
  code: |
    import functools
    import numpy as np

    @functools.lru_cache(maxsize=4)
    def _decompose(raw, shape):
        X = np.frombuffer(raw).reshape(shape)
        _, s, vt = np.linalg.svd(X - X.mean(0), full_matrices=False)
        return vt, s * s / max(shape[0] - 1, 1)

    def pca(X, k):
        assert 1 <= k <= X.shape[1]
        if X.shape[1] == 1:
            return np.ones((1, 1)), X.var(0, ddof=1)
        components, variances = _decompose(np.asarray(X, dtype=np.float64).tobytes(), X.shape)
        return components[:k].copy(), variances[:k].copy()
