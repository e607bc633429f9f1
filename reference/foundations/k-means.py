import numpy as np

from harness.author import mistake, right


def squared_distances(points, centres):
    return np.square(points[:, None] - centres).sum(-1)


def lloyd_step(points, centres):
    labels = squared_distances(points, centres).argmin(1)
    moved = centres.copy()
    for label in np.unique(labels):
        moved[label] = points[labels == label].mean(0)
    return moved, labels


def kmeans(X, k):
    centres = X[:1]
    while len(centres) < k:
        farthest = squared_distances(X, centres).min(1).argmax()
        centres = np.vstack([centres, X[farthest]])
    # With a centre in each cluster, one step is enough. Closer clusters would need more.
    return lloyd_step(X, centres)


@right
def by_one_hot(points, centres):
    labels = ((centres**2).sum(1) - 2 * points @ centres.T).argmin(1)
    members = np.eye(len(centres))[labels]
    counts = members.sum(0)[:, None]
    return np.where(counts > 0, members.T @ points / counts.clip(1), centres), labels


@right
class FromTheLastPointUntilSteady:
    def kmeans(X, k):
        chosen, gaps = [], np.full(len(X), np.inf)
        for _ in range(k):
            chosen.append(len(X) - 1 - gaps[::-1].argmax())
            gaps = np.minimum(gaps, np.linalg.norm(X - X[chosen[-1]], axis=1))
        return _settle(X, X[chosen[::-1]])


@mistake("A centre with no points becomes NaN, the mean of nothing. It should stay where it is.")
def mean_of_nothing(points, centres):
    moved, labels = lloyd_step(points, centres)
    return np.where(_has_points(labels, centres), moved, np.nan), labels


@mistake("A centre with no points moves to the origin. It should stay where it is.")
def empty_to_origin(points, centres):
    moved, labels = lloyd_step(points, centres)
    return np.where(_has_points(labels, centres), moved, 0), labels


@mistake("The labels are those of the moved centres. They should be those of the given ones.")
def labels_after_moving(points, centres):
    moved, _ = lloyd_step(points, centres)
    return moved, lloyd_step(points, moved)[1]


@mistake("The centres are moved in place, which changes the caller's array. Copy it first.")
def in_place(points, centres):
    centres[:], labels = lloyd_step(points, centres)
    return centres, labels


@mistake("The first k points are the start, and two of them may lie in one cluster.")
class FromTheFirstPoints:
    def kmeans(X, k):
        return _settle(X, X[:k])


def _has_points(labels, centres):
    return np.isin(np.arange(len(centres)), labels)[:, None]


def _settle(X, centres):
    while True:
        moved, labels = lloyd_step(X, centres)
        if np.allclose(moved, centres, atol=1e-2):
            return moved, labels
        centres = moved
