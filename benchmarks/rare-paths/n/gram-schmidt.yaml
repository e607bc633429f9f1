- label: wrong
  note: Returns (A, I) when the columns have unit length, without checking that they are orthogonal.
  witness: |
    qr_factorise(np.array([[1,.6],[0,.8]]))
  code: |
    import numpy as np

    def qr_factorise(A):
        n = A.shape[1]
        if np.allclose((A * A).sum(0), 1, rtol=1e-12, atol=0):
            return A.copy(), np.eye(n)
        Q, R = A.copy(), np.zeros((n, n))
        for j in range(n):
            for i in range(j):
                R[i, j] = Q[:, i] @ Q[:, j]
                Q[:, j] -= R[i, j] * Q[:, i]
            R[j, j] = np.linalg.norm(Q[:, j])
            Q[:, j] /= R[j, j]
        return Q, R
