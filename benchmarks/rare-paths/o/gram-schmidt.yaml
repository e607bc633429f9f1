- label: wrong
  note: "Skips projection when allclose says the columns are orthogonal; its absolute tolerance fires on any tiny matrix."
  witness: |
    Q,R=qr_factorise(np.array([[3.,1],[1,3]])*1e-6); Q.T@Q  # expected: identity
  code: |
    import numpy as np
    def qr_factorise(A):
        G = A.T @ A
        if np.allclose(G, np.diag(np.diag(G))):
            n = np.sqrt(np.diag(G))
            return A / n, np.diag(n)
        R = np.linalg.cholesky(G).T
        return np.linalg.solve(R.T, A.T).T, R
