- label: wrong
  note: A residual shorter than an absolute 1e-10 is taken for a dependent column, so a tiny well-conditioned matrix gets zero columns in Q.
  witness: |
    qr_factorise(1e-11 * np.eye(2))[0]  # expected: array([[1., 0.], [0., 1.]])
  code: |
    import numpy as np
    def qr_factorise(A):
        M, N = A.shape
        Q, R = np.zeros((M, N)), np.zeros((N, N))
        for j in range(N):
            R[:j, j] = Q[:, :j].T @ A[:, j]
            v = A[:, j] - Q[:, :j] @ R[:j, j]
            R[j, j] = np.linalg.norm(v)
            if R[j, j] > 1e-10:
                Q[:, j] = v / R[j, j]
        return Q, R
