import numpy as np

from harness.author import mistake, right


def nearest_neighbours(points, queries, k):
    squares = np.square(queries[:, None] - points).sum(-1)
    return squares.argsort()[:, :k]


def knn_predict(points, labels, queries, k):
    votes = labels[nearest_neighbours(points, queries, k)]
    return np.array([np.bincount(row).argmax() for row in votes])


@right
def by_partition(points, queries, k):
    # A query's own length is the same for every point, so it can be left out.
    ranks = (points**2).sum(1) - 2 * queries @ points.T
    return np.argpartition(ranks, k - 1, axis=1)[:, k - 1 :: -1]


@right
class ByOneHotVotes:
    def knn_predict(points, labels, queries, k):
        distances = np.linalg.norm(queries[:, None] - points, axis=2)
        is_near = distances <= np.sort(distances)[:, k - 1 : k]
        return (is_near @ np.eye(labels.max() + 1)[labels]).argmax(1)


@mistake("These are the k farthest points.")
def farthest(points, queries, k):
    return (-np.square(queries[:, None] - points).sum(-1)).argsort()[:, :k]


@mistake("The distance adds absolute differences. It should be Euclidean.")
def manhattan(points, queries, k):
    return np.abs(queries[:, None] - points).sum(-1).argsort()[:, :k]


@mistake("The points are ranked by their dot product with the query, and not by distance.")
def dot_product(points, queries, k):
    return (-queries @ points.T).argsort()[:, :k]


@mistake("A tied vote goes to the label of the nearest point. The smallest label should win.")
class NearestBreaksTies:
    def knn_predict(points, labels, queries, k):
        votes = labels[nearest_neighbours(points, queries, k)].tolist()
        return np.array([max(row, key=row.count) for row in votes])


@mistake("A tied vote goes to the largest label. The smallest should win.")
class LargestBreaksTies:
    def knn_predict(points, labels, queries, k):
        return 9 - knn_predict(points, 9 - labels, queries, k)


@mistake("Only the nearest point votes, whatever k is.")
class OneVoter:
    def knn_predict(points, labels, queries, k):
        return knn_predict(points, labels, queries, 1)
