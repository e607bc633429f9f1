- label: wrong
  note: Takes columns of unit length to be orthonormal already.
  witness: |
    Q, R = qr_factorise(np.array([[1., 0.6], [0., 0.8]]))
    (Q.T @ Q).round(6)  # expected: array([[1., 0.], [0., 1.]])
  code: |
    import numpy as np

    def qr_factorise(A):
        N = A.shape[1]
        if np.allclose(np.linalg.norm(A, axis=0), 1):
            return A.copy(), np.eye(N)
        Q, R = A.copy(), np.zeros((N, N))
        for j in range(N):
            R[:j, j] = Q[:, :j].T @ A[:, j]
            v = A[:, j] - Q[:, :j] @ R[:j, j]
            R[j, j] = np.linalg.norm(v)
            Q[:, j] = v / R[j, j]
        return Q, R
