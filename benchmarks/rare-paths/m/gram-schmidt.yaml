- label: wrong
  note: "Takes a matrix whose columns all have length 1 for orthonormal already, and returns it as Q."
  witness: |
    import numpy as np
    Q, R = qr_factorise(np.array([[1.0, 0.6], [0.0, 0.8]]))
    Q.T @ Q  # should be the identity
  code: |
    import numpy as np

    def qr_factorise(A):
        M, N = A.shape
        if np.allclose(np.linalg.norm(A, axis=0), 1.0):  # normalised already
            return A.copy(), np.eye(N)
        Q, R = np.zeros((M, N)), np.zeros((N, N))
        for j in range(N):
            v = A[:, j].copy()
            for i in range(j):
                R[i, j] = Q[:, i] @ v
                v -= R[i, j] * Q[:, i]
            R[j, j] = np.linalg.norm(v)
            Q[:, j] = v / R[j, j]
        return Q, R
