- label: wrong
  note: "The Householder vector uses np.sign of the pivot, which is 0 for a pivot of exactly 0, so that column is not cleared and QR is not A."
  witness: |
    import numpy as np
    Q, R = qr_factorise(np.array([[0.0, 1.0], [2.0, 1.0]]))
    (Q @ R).round(6) + 0.0  # right: array([[0., 1.], [2., 1.]])
  code: |
    import numpy as np

    def qr_factorise(A):
        M, N = A.shape
        R, Q = A.astype(float), np.eye(M)
        for j in range(N):
            v = R[j:, j].copy()
            v[0] += np.sign(v[0]) * np.linalg.norm(v)
            v /= np.linalg.norm(v)
            R[j:] -= 2 * np.outer(v, v @ R[j:])
            Q[:, j:] -= 2 * np.outer(Q[:, j:] @ v, v)
        signs = np.where(np.diag(R) < 0, -1.0, 1.0)
        return Q[:, :N] * signs, np.triu(R[:N]) * signs[:, None]
