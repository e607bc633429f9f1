import numpy as np

from harness.author import mistake, right


def qr_factorise(A):
    width = A.shape[1]
    Q, R = np.zeros_like(A), np.zeros_like(A, shape=(width, width))
    for j in range(width):
        R[:j, j] = Q[:, :j].T @ A[:, j]
        rest = A[:, j] - Q[:, :j] @ R[:j, j]
        R[j, j] = np.linalg.norm(rest)
        Q[:, j] = rest / R[j, j]
    return Q, R


@right
def by_reflections(A):
    Q, R = np.eye(len(A)), A.copy()
    for j in range(A.shape[1]):
        mirror = R[j:, j].copy()
        mirror[0] += np.copysign(np.linalg.norm(mirror), mirror[0])
        mirror /= np.linalg.norm(mirror)
        R[j:] -= 2 * np.outer(mirror, mirror @ R[j:])
        Q[:, j:] -= 2 * np.outer(Q[:, j:] @ mirror, mirror)
    return Q[:, : A.shape[1]], R[: A.shape[1]]


@right
def by_cholesky(A):
    lower = np.linalg.cholesky(A.T @ A)
    return np.linalg.solve(lower, A.T).T, lower.T


@mistake("The columns of Q are orthogonal, but are not scaled to length 1.")
def not_normalised(A):
    Q, R = qr_factorise(A)
    return Q * np.diag(R), R / np.diag(R)[:, None]


@mistake("R is transposed, so it is lower triangular.")
def lower_triangular(A):
    Q, R = qr_factorise(A)
    return Q, R.T


@mistake("R has only its diagonal. Above that go each column's parts along the earlier ones.")
def diagonal_only(A):
    Q, R = qr_factorise(A)
    return Q, np.diag(np.diag(R))


@mistake("Each column is made orthogonal only to the one before it, and not to all earlier ones.")
def previous_column_only(A):
    Q, R = np.zeros_like(A), np.zeros((A.shape[1], A.shape[1]))
    for j in range(A.shape[1]):
        R[j - 1, j] = Q[:, j - 1] @ A[:, j]
        rest = A[:, j] - R[j - 1, j] * Q[:, j - 1]
        R[j, j] = np.linalg.norm(rest)
        Q[:, j] = rest / R[j, j]
    return Q, R


@mistake("A's columns are worked on in place, which changes the caller's array. Copy it first.")
def in_place(A):
    A[:], R = qr_factorise(A)
    return A, R
