version: 1
title: QR factorisation
difficulty: medium
tags: [numpy, linear-algebra]
order: 3070
statement: |
  Any $M \times N$ matrix $A$ with independent columns is a product $QR$, where the $N$ columns of $Q$
  are orthonormal and the $N \times N$ matrix $R$ is upper triangular. Least squares and orthogonal
  initialisation both rest on it.

  Gram and Schmidt build $Q$ a column at a time. Take from $A$'s next column its parts along the
  columns found so far, and scale what is left to length 1. Those parts and that length make a column
  of $R$.

  Return `(Q, R)`, by this method or any other. The signs are free, so **any pair counts** for which
  $QR = A$, $Q^\top Q = I$, and $R$ is zero below its diagonal. The built-in `qr` is forbidden.
signature: qr_factorise(A)
arrays: numpy
sizes:
  M: {min: N, max: 40}
  N: {min: 1, max: 12}
arguments:
  A:
    type: custom
    strategy: strategies.py:well_conditioned
    about: An array of float64, of shape (M, N). Its condition number is at most 10.
returns: Arrays of float64, of shapes (M, N) and (N, N).
forbids: [qr, numpy.linalg.qr, scipy.linalg.qr]
cases: 100
steps: |
  Q, R = qr_factorise(...)
  Q, R
compare:
  Q, R: {by: [Q.T @ Q, "tril(R, -1)", Q @ R]}
groups:
  square: {with: {M: {max: N}, N: {min: 2}}}
  any shape:
examples:
  - args: {A: {array: [[3.0, 2], [4, 11]]}}
    output: [[[0.6, -0.8], [0.8, 0.6]], [[5, 10], [0, 5]]]
    explanation: The first column has length 5. The second has 10 along it, which leaves $(-4, 3)$.
hints:
  - "`Q[:, :j].T @ A[:, j]` gives all of column `j`'s parts along the earlier columns."
  - A column of `A` is a view of it. Subtracting in place would change your input.
  - Measure the length after the parts have been taken away.
equivalent:
  'np.zeros_like -> np.ones_like': Every column of Q is written before it is read.
