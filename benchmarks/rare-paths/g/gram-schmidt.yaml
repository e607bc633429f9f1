- label: wrong
  note: "Its shortcut for a matrix that is already triangular looks only at the top square, and loses the lower rows of a tall one."
  witness: |
    import numpy as np
    Q, R = qr_factorise(np.array([[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]))
    Q @ R
  code: |
    import numpy as np

    def qr_factorise(A):
        M, N = A.shape
        if N > 1 and not np.tril(A[:N], -1).any():  # triangular already
            return np.eye(M, N), A[:N].copy()
        Q, R = np.zeros((M, N)), np.zeros((N, N))
        for j in range(N):
            v = A[:, j].copy()
            for i in range(j):
                R[i, j] = Q[:, i] @ v
                v -= R[i, j] * Q[:, i]
            R[j, j] = np.linalg.norm(v)
            Q[:, j] = v / R[j, j]
        return Q, R
