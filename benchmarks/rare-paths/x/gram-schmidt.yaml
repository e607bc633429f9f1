- label: wrong
  note: "A matrix whose columns all have length 1 is taken for orthonormal and returned as Q."
  witness: |
    Q, R = qr_factorise(np.array([[1., .6], [0., .8]]))
    Q.T @ Q  # expected: array([[1., 0.], [0., 1.]])
  code: |
    import numpy as np


    def qr_factorise(A):
        N = A.shape[1]
        if np.allclose(np.linalg.norm(A, axis=0), 1, rtol=0, atol=1e-12):
            return A.copy(), np.eye(N)
        Q, R = A.copy(), np.zeros((N, N))
        for j in range(N):
            for i in range(j):
                R[i, j] = Q[:, i] @ Q[:, j]
                Q[:, j] -= R[i, j] * Q[:, i]
            R[j, j] = np.linalg.norm(Q[:, j])
            Q[:, j] /= R[j, j]
        return Q, R
