- label: wrong
  note: "Skips the projections when a column is orthogonal to the one found just before it, though it may not be to earlier ones."
  witness: |
    Q, R = qr_factorise(np.array([[1.0, 0.0, 1.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]))
    Q.T @ Q
  code: |
    import numpy as np

    def qr_factorise(A):
        M, N = A.shape
        Q, R = np.zeros((M, N)), np.zeros((N, N))
        for j in range(N):
            v = A[:, j].copy()
            if j and Q[:, j - 1] @ v != 0:  # otherwise it is orthogonal already
                for i in range(j):
                    R[i, j] = Q[:, i] @ v
                    v -= R[i, j] * Q[:, i]
            R[j, j] = np.linalg.norm(v)
            Q[:, j] = v / R[j, j]
        return Q, R
