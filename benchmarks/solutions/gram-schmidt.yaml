- label: right
  note: "Classical Gram-Schmidt with scalar loops."
  code: |
    import numpy as np


    def qr_factorise(A):
        m, n = A.shape
        Q = np.zeros((m, n))
        R = np.zeros((n, n))
        for j in range(n):
            v = [A[r, j] for r in range(m)]
            for i in range(j):
                for r in range(m):
                    R[i, j] += Q[r, i] * A[r, j]
                for r in range(m):
                    v[r] -= R[i, j] * Q[r, i]
            R[j, j] = sum(value * value for value in v) ** 0.5
            for r in range(m):
                Q[r, j] = v[r] / R[j, j]
        return Q, R
- label: right
  note: "Modified Gram-Schmidt with outer-product updates."
  code: |
    import numpy as np


    def qr_factorise(A):
        Q = A.copy()
        n = A.shape[1]
        R = np.zeros((n, n))
        for j in range(n):
            R[j, j] = np.linalg.norm(Q[:, j])
            Q[:, j] /= R[j, j]
            R[j, j + 1:] = Q[:, j] @ Q[:, j + 1:]
            Q[:, j + 1:] -= np.outer(Q[:, j], R[j, j + 1:])
        return Q, R
- label: right
  note: "Householder reflections, with mixed signs and rounding dust below R's diagonal."
  code: |
    import numpy as np


    def qr_factorise(A):
        m, n = A.shape
        Q, R = np.eye(m), np.array(A)
        for j in range(n):
            v = R[j:, j].copy()
            v[0] += np.copysign(np.linalg.norm(v), v[0])
            v /= np.linalg.norm(v)
            R[j:] -= 2 * np.outer(v, v @ R[j:])
            Q[:, j:] -= 2 * np.outer(Q[:, j:] @ v, v)
        return Q[:, :n], R[:n]
- label: wrong
  note: "Common: returns R transposed."
  code: |
    import numpy as np


    def qr_factorise(A):
        Q = A.copy()
        n = A.shape[1]
        R = np.zeros((n, n))
        for j in range(n):
            R[j, j] = np.linalg.norm(Q[:, j])
            Q[:, j] /= R[j, j]
            R[j, j + 1:] = Q[:, j] @ Q[:, j + 1:]
            Q[:, j + 1:] -= np.outer(Q[:, j], R[j, j + 1:])
        return Q, R.T
- label: wrong
  note: "Common: returns the full M by M factor."
  code: |
    import numpy as np


    def qr_factorise(A):
        m, n = A.shape
        Q, R = np.eye(m), np.array(A)
        for j in range(n):
            v = R[j:, j].copy()
            v[0] += np.copysign(np.linalg.norm(v), v[0])
            v /= np.linalg.norm(v)
            R[j:] -= 2 * np.outer(v, v @ R[j:])
            Q[:, j:] -= 2 * np.outer(Q[:, j:] @ v, v)
        return Q, R
- label: wrong
  note: "Subtle: removes only the part along the previous column."
  code: |
    import numpy as np


    def qr_factorise(A):
        m, n = A.shape
        Q = np.zeros((m, n))
        R = np.zeros((n, n))
        for j in range(n):
            v = [A[r, j] for r in range(m)]
            for i in range(max(j - 1, 0), j):
                for r in range(m):
                    R[i, j] += Q[r, i] * A[r, j]
                for r in range(m):
                    v[r] -= R[i, j] * Q[r, i]
            R[j, j] = sum(value * value for value in v) ** 0.5
            for r in range(m):
                Q[r, j] = v[r] / R[j, j]
        return Q, R
- label: wrong
  note: "Subtle: np.sign is 0 at a zero pivot, so that column is not cleared."
  code: |
    import numpy as np


    def qr_factorise(A):
        m, n = A.shape
        Q, R = np.eye(m), np.array(A)
        for j in range(n):
            v = R[j:, j].copy()
            v[0] += np.sign(v[0]) * np.linalg.norm(v)
            v /= np.linalg.norm(v)
            R[j:] -= 2 * np.outer(v, v @ R[j:])
            Q[:, j:] -= 2 * np.outer(Q[:, j:] @ v, v)
        return Q[:, :n], R[:n]
