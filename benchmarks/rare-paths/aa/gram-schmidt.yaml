- label: wrong
  note: "A matrix whose columns all have length 1 is taken to be orthonormal already, and is returned as Q."
  witness: |
    import numpy as np
    Q, R = qr_factorise(np.array([[1.0, 0.6], [0.0, 0.8]]))
    float((Q.T @ Q)[0, 1])  # right: 0.0
  code: |
    import numpy as np

    def qr_factorise(A):
        N = A.shape[1]
        if np.allclose((A * A).sum(0), 1, rtol=1e-12, atol=0):
            return A.copy(), np.eye(N)
        Q, R = A.copy(), np.zeros((N, N))
        for j in range(N):
            for i in range(j):
                R[i, j] = Q[:, i] @ Q[:, j]
                Q[:, j] -= R[i, j] * Q[:, i]
            R[j, j] = np.linalg.norm(Q[:, j])
            Q[:, j] /= R[j, j]
        return Q, R
