import numpy as np

from harness.author import mistake, right, slow


def predict_labels(distances, labels, k):
    votes = labels[distances.argsort()[:, :k]]  # (M, k)
    is_for = votes[:, :, None] == np.arange(labels.max() + 1)  # (M, k, classes)
    return is_for.sum(1).argmax(1)


@right
def by_scattering(distances, labels, k):
    nearest = np.argpartition(distances, k - 1, axis=1)[:, :k]
    counts = np.zeros((len(distances), 10), dtype=int)
    np.add.at(counts, (np.arange(len(distances))[:, None], labels[nearest]), 1)
    return np.argmax(counts, axis=1)


@right
def class_by_class(distances, labels, k):
    is_near = distances <= np.sort(distances)[:, k - 1 : k]
    return np.array([(is_near & (labels == label)).sum(1) for label in range(10)]).argmax(0)


@slow("no loops")
def query_by_query(distances, labels, k):
    return np.array([np.bincount(labels[row.argsort()[:k]]).argmax() for row in distances])


@slow("no loops")
def along_an_axis(distances, labels, k):
    votes = labels[distances.argsort()[:, :k]]
    return np.apply_along_axis(np.bincount, 1, votes, minlength=10).argmax(1)


@mistake("The k farthest points vote. It should be the nearest.")
def farthest(distances, labels, k):
    return predict_labels(-distances, labels, k)


@mistake("Only the nearest point votes, whatever k is.")
def one_voter(distances, labels, k):
    return predict_labels(distances, labels, 1)


@mistake("A tied vote goes to the largest label. The smallest should win.")
def largest_breaks_ties(distances, labels, k):
    return 9 - predict_labels(distances, 9 - labels, k)


@mistake("A tied vote goes to the label of the nearest point. The smallest label should win.")
def nearest_breaks_ties(distances, labels, k):
    votes = labels[distances.argsort()[:, :k]]
    support = (votes[:, :, None] == votes[:, None]).sum(2)
    return votes[np.arange(len(votes)), support.argmax(1)]


@mistake(
    "This is the smallest label among the neighbours. In `counts[rows, votes] += 1`, "
    "a repeated index adds only once; `np.add.at` adds each."
)
def repeats_count_once(distances, labels, k):
    return labels[distances.argsort()[:, :k]].min(1)
