- label: wrong
  note: "The Householder step uses np.sign, which is 0 for a pivot of exactly 0, so that column is not reduced."
  witness: |
    Q, R = qr_factorise(np.array([[0., 1.], [1., 0.]]))
    Q @ R  # expected: [[0, 1], [1, 0]]
  code: |
    import numpy as np

    def qr_factorise(A):
        M, N = A.shape
        Q, R = np.eye(M), A.copy()
        for j in range(N):
            v = R[j:, j].copy()
            v[0] += np.sign(v[0]) * np.linalg.norm(v)
            v /= np.linalg.norm(v)
            R[j:] -= 2 * np.outer(v, v @ R[j:])
            Q[:, j:] -= 2 * np.outer(Q[:, j:] @ v, v)
        return Q[:, :N], np.triu(R[:N])
