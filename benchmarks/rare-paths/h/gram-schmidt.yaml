- label: wrong
  note: "The already-orthogonal shortcut has an absolute tolerance, so any matrix with entries below about 1e-4 takes it, and Q is not orthogonal."
  witness: |
    import numpy as np
    Q, R = qr_factorise(1e-6 * np.array([[3.0, 2.0], [4.0, 11.0]]))
    Q.T @ Q
  code: |
    import numpy as np

    def qr_factorise(A):
        gram = A.T @ A
        if np.allclose(gram, np.diag(np.diag(gram))):  # orthogonal already: just normalise
            lengths = np.sqrt(np.diag(gram))
            return A / lengths, np.diag(lengths)
        R = np.linalg.cholesky(gram).T
        return np.linalg.solve(R.T, A.T).T, R
