- label: wrong
  note: "The already-triangular shortcut inspects only the top square of a tall matrix."
  witness: |
    Q, R = qr_factorise(np.array([[1., 0.], [0., 1.], [1., 1.]]))
    (Q @ R).round(6)  # expected: array([[1., 0.], [0., 1.], [1., 1.]])
  code: |
    import numpy as np

    def qr_factorise(A):
        M, N = A.shape
        if N > 1 and not np.tril(A[:N], -1).any():
            return np.eye(M, N), A[:N].copy()
        Q, R = A.astype(np.float64), np.zeros((N, N))
        for j in range(N):
            for i in range(j):
                R[i, j] = Q[:, i] @ Q[:, j]
                Q[:, j] -= R[i, j] * Q[:, i]
            R[j, j] = np.linalg.norm(Q[:, j])
            Q[:, j] /= R[j, j]
        return Q, R
