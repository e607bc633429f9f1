"""Inputs that a spec cannot describe. Each is built from one drawn seed."""

import numpy as np
from hypothesis import strategies as st

GENERATORS = st.integers(0, 2**32 - 1).map(np.random.default_rng)
LETTERS = "ab é€"


def _with_singular_values(rng, basis, values):
    """A matrix whose columns lie in the span of `basis`."""
    turn, _ = np.linalg.qr(rng.normal(size=(len(values), len(values))))
    return np.linalg.qr(basis)[0] * values @ turn


def well_conditioned(M, N):
    def build(rng):
        values = rng.uniform(1, 10, N) * rng.choice([1e-14, 1e-9, 0.01, 1, 100, 1e9])
        matrix = _with_singular_values(rng, rng.normal(size=(M, N)), values)
        match rng.choice(["dense", "zero corner", "sparse", "unit"], p=[0.4, 0.2, 0.2, 0.2]):
            case "zero corner" if M > 1:  # turning two rows keeps the singular values
                a, b = matrix[:2, 0] / np.hypot(*matrix[:2, 0])
                matrix[:2] = np.array([[b, -a], [a, b]]) @ matrix[:2]
                matrix[0, 0] = 0
            case "sparse":
                sparse = rng.permutation(np.eye(M, N)) * values * rng.choice([-1, 1], N)
                leaning = sparse + 0.2 * np.outer(sparse[:, 0], np.arange(N) > 1)
                return leaning if rng.random() < 0.5 and np.linalg.cond(leaning) <= 10 else sparse
            case "unit" if np.linalg.cond(unit := matrix / np.linalg.norm(matrix, axis=0)) <= 10:
                return unit
        return matrix

    return GENERATORS.map(build)


def distinct_variances(N, D):
    def build(rng):
        basis, values = rng.normal(size=(N, D)), rng.uniform(1.3, 2, D).cumprod()
        cloud = _with_singular_values(rng, basis - basis.mean(0), values * rng.choice([0.1, 1]))
        if rng.random() < 0.15:  # columns in different units
            cloud = np.linalg.qr(cloud)[0] * values * np.geomspace(1, 2e3, D)
        centre = rng.normal(size=D) * rng.choice([0, 1, 10])
        centre -= centre.mean() * (rng.random() < 0.2)  # then all the elements sum to 0
        return (cloud + centre) * rng.choice([1e-10, 1e-7, 1, 1, 1, 1e7])

    return GENERATORS.map(build)


def separate_clusters(N, D, k):
    def build(rng):
        cells = rng.choice(8**D, k, replace=False)
        centres = 14.0 * np.stack(np.unravel_index(cells, [8] * D), axis=1) - 50
        members = [*range(k), *rng.choice(k, N - k, p=rng.dirichlet(np.ones(k)))]
        return centres[rng.permutation(members)] + rng.uniform(-1, 1, (N, D)) / np.sqrt(D)

    return GENERATORS.map(build)


def _draw_links(rng, count):
    """For each node, up to three earlier ones. One may be named twice."""
    sizes = rng.choice(4, count, p=[0.1, 0.2, 0.5, 0.2])
    return [rng.integers(n, size=sizes[n]).tolist() if n else [] for n in range(count)]


def links(count):
    return GENERATORS.map(lambda rng: _draw_links(rng, count))


def sloped_links(count):
    def build(rng):
        slopes = iter(rng.normal(size=3 * count).round(2).tolist())
        return [[(parent, next(slopes)) for parent in each] for each in _draw_links(rng, count)]

    return GENERATORS.map(build)


def merges(count):
    """Pairs that are neighbours somewhere in a text, so that encoding meets them."""

    def build(rng):
        ids, found = list("".join(rng.choice(list(LETTERS), 90)).encode()), []
        while len(found) < count:
            at = rng.integers(len(ids) - 1)
            if (pair := tuple(ids[at : at + 2])) not in found:
                found.append(pair)
            ids[at : at + 2] = [256 + found.index(pair)]
        return found

    return GENERATORS.map(build)
