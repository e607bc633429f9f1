- label: right
  note: "One-column and already-triangular paths, reorthogonalisation only when needed, rescaling guard."
  code: |
    import numpy as np

    def qr_factorise(A):
        A = np.asarray(A, dtype=np.float64)
        M, N = A.shape
        assert M >= N
        if not np.tril(A, -1).any():
            return np.eye(M, N), A[:N].copy()
        size = np.abs(A).max()
        A = A / size
        if N == 1:
            length = np.linalg.norm(A)
            return A / length, np.array([[length * size]])
        Q, R = np.zeros((M, N)), np.zeros((N, N))
        v = np.empty(M)
        for j in range(N):
            v[:] = A[:, j]
            for _ in range(2):
                before = np.linalg.norm(v)
                parts = Q[:, :j].T @ v
                v -= Q[:, :j] @ parts
                R[:j, j] += parts
                if np.linalg.norm(v) > 0.7 * before:
                    break
            R[j, j] = np.linalg.norm(v)
            if R[j, j] < 1e-14:
                raise np.linalg.LinAlgError("dependent columns")
            Q[:, j] = v / R[j, j]
        return Q, R * size
