- label: wrong
  note: "A square matrix is taken as already triangular if only its first subdiagonal is zero, so R may have entries further below."
  witness: |
    import numpy as np
    np.tril(qr_factorise(np.array([[2., 0., 0.], [0., 2., 0.], [1., 0., 2.]]))[1], -1)  # expected: array([[0., 0., 0.], [0., 0., 0.], [0., 0., 0.]])
  code: |
    import numpy as np

    def qr_factorise(A):
        M, N = A.shape
        if M == N and not np.diag(A, -1).any():
            return np.eye(N), A.copy()
        Q, R = np.zeros((M, N)), np.zeros((N, N))
        for j in range(N):
            v = A[:, j].copy()
            for i in range(j):
                R[i, j] = Q[:, i] @ v
                v -= R[i, j] * Q[:, i]
            R[j, j] = np.linalg.norm(v)
            Q[:, j] = v / R[j, j]
        return Q, R
