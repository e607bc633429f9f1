- label: right
  note: "Paths for one column and a triangular input, and a second pass only where much was cancelled."
  code: |
    import numpy as np

    def qr_factorise(A):
        M, N = A.shape
        assert M >= N
        if N == 1:
            length = np.linalg.norm(A)
            return A / length, np.array([[length]])
        if not np.tril(A, -1).any():
            return np.eye(M, N), A[:N].copy()
        Q, R = np.zeros((M, N)), np.zeros((N, N))
        for j in range(N):
            v = A[:, j].copy()
            before = np.linalg.norm(v)
            for _ in range(2 if j else 0):
                parts = Q[:, :j].T @ v
                v -= Q[:, :j] @ parts
                R[:j, j] += parts
                if np.linalg.norm(v) > 0.8 * before:
                    break
            R[j, j] = np.linalg.norm(v)
            Q[:, j] = v / max(R[j, j], 1e-300)
        return Q, R
