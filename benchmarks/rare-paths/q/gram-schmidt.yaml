- label: wrong
  note: "A shortcut for columns that are orthogonal already checks only neighbouring columns."
  witness: |
    Q, R = qr_factorise(np.array([[1., 0., 1.], [0., 1., 0.], [0., 0., 1.]]))
    Q.T @ Q  # expected: array([[1., 0., 0.], [0., 1., 0.], [0., 0., 1.]])
  code: |
    import numpy as np

    def qr_factorise(A):
        N = A.shape[1]
        norms = np.linalg.norm(A, axis=0)
        Q = A / norms
        if np.all(np.abs((Q[:, 1:] * Q[:, :-1]).sum(0)) < 1e-14):
            return Q, np.diag(norms)
        R = np.zeros((N, N))
        for j in range(N):
            R[:j, j] = Q[:, :j].T @ A[:, j]
            v = A[:, j] - Q[:, :j] @ R[:j, j]
            R[j, j] = np.linalg.norm(v)
            Q[:, j] = v / R[j, j]
        return Q, R
