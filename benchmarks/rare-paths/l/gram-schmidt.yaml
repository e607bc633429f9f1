- label: wrong
  note: "If all columns have length 1 it takes A as orthonormal already, even when they are not orthogonal."
  witness: |
    import numpy as np
    Q, R = qr_factorise(np.array([[1.0, 0.6], [0.0, 0.8]]))
    Q.T @ Q
  code: |
    import numpy as np

    def qr_factorise(A):
        N = A.shape[1]
        Q, R = np.array(A, dtype=float), np.zeros((N, N))
        if np.allclose((Q * Q).sum(axis=0), 1, rtol=0, atol=1e-12):
            return Q, np.eye(N)
        for j in range(N):
            for i in range(j):
                R[i, j] = Q[:, i] @ Q[:, j]
                Q[:, j] -= R[i, j] * Q[:, i]
            R[j, j] = np.linalg.norm(Q[:, j])
            Q[:, j] /= R[j, j]
        return Q, R
