- label: wrong
  note: "The Householder vector uses np.sign of the pivot, which is 0 for a pivot of exactly 0, so that column is not cleared."
  witness: |
    import numpy as np
    Q, R = qr_factorise(np.array([[0., 1.], [1., 1.]]))
    (Q @ R).round(6)  # expected: array([[-0., 1.], [ 1., 1.]])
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
        return Q[:, :N], np.triu(R[:N])
