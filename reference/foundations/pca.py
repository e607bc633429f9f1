import numpy as np

from harness.author import mistake, right


def pca(X, k):
    centred = X - X.mean(0)
    variances, vectors = np.linalg.eigh(centred.T @ centred / (len(X) - 1))
    largest = variances.argsort()[::-1][:k]
    return vectors.T[largest], variances[largest]


@right
def by_svd(X, k):
    _, values, rows = np.linalg.svd(X - X.mean(0), full_matrices=False)
    return rows[:k], values[:k] ** 2 / (len(X) - 1)


@right
def by_power_iteration(X, k):
    covariance, components, variances = np.atleast_2d(np.cov(X.T)), [], []
    for _ in range(k):
        vector = np.random.normal(size=len(covariance))
        for _ in range(60):
            vector = covariance @ vector
            vector /= np.linalg.norm(vector)
        components.append(vector)
        variances.append(vector @ covariance @ vector)
        covariance = covariance - variances[-1] * np.outer(vector, vector)
    return np.array(components), np.array(variances)


@mistake("The points are not centred. Subtract their mean first.")
def uncentred(X, k):
    _, values, rows = np.linalg.svd(X, full_matrices=False)
    return rows[:k], values[:k] ** 2 / (len(X) - 1)


@mistake("The covariance divides by N. It should divide by N − 1.")
def biased(X, k):
    components, variances = pca(X, k)
    return components, variances * (len(X) - 1) / len(X)


@mistake("These are the k smallest components. eigh sorts its eigenvalues from the smallest up.")
def smallest(X, k):
    components, variances = pca(X, X.shape[1])
    return components[::-1][:k], variances[::-1][:k]


@mistake("The variances are the singular values. Square those, and divide by N − 1.")
def singular_values(X, k):
    _, values, rows = np.linalg.svd(X - X.mean(0), full_matrices=False)
    return rows[:k], values[:k]


@mistake("These are rows of eigh's matrix. Its eigenvectors are its columns.")
def rows_for_columns(X, k):
    variances, vectors = np.linalg.eigh(np.atleast_2d(np.cov(X.T)))
    return vectors[::-1][:k], variances[::-1][:k]
