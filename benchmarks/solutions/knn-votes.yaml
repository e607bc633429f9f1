- label: right
  note: "argsort, then a broadcast comparison with the classes."
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        near = labels[np.argsort(distances, axis=1)[:, :k]]
        return (near[:, :, None] == np.arange(10)).sum(1).argmax(1)
- label: right
  note: "argpartition and one bincount with row offsets."
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        M = len(distances)
        near = labels[np.argpartition(distances, k - 1, axis=1)[:, :k]]
        return np.bincount((near + 10 * np.arange(M)[:, None]).ravel(), minlength=10 * M).reshape(M, 10).argmax(1).astype(np.int64)
- label: right
  note: "Takes the minimum k times from a copy."
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        d = distances.copy()
        rows = np.arange(d.shape[0])
        votes = np.zeros((d.shape[0], 10), dtype=int)
        for _ in range(k):
            j = d.argmin(axis=1)
            np.add.at(votes, (rows, labels[j]), 1)
            d[rows, j] = np.inf
        return votes.argmax(axis=1)
- label: right
  note: "Thresholds at the k-th distance and contracts with one-hot labels."
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        assert 1 <= k <= labels.size
        classes, inverse = np.unique(labels, return_inverse=True)
        mask = distances <= np.sort(distances, axis=1)[:, [k - 1]]
        votes = np.einsum("mn,nc->mc", mask.astype(float), np.eye(len(classes))[inverse])
        return classes[votes.argmax(1)]
- label: right
  note: "Ranks by a double argsort, with a comprehension over the classes present."
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        chosen = distances.argsort(1).argsort(1) < k
        classes = np.unique(labels)
        votes = [np.count_nonzero(chosen[:, labels == c], axis=1) for c in classes.tolist()]
        return classes[np.argmax(votes, axis=0)]
- label: slow
  note: "bincount through apply_along_axis."
  loses: [no loops]
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        near = labels[distances.argsort(1)[:, :k]]
        return np.apply_along_axis(np.bincount, 1, near, minlength=10).argmax(1)
- label: slow
  note: "Loops over the points, adding each one's votes."
  loses: [no loops]
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        chosen = distances <= np.partition(distances, k - 1, axis=1)[:, k - 1:k]
        votes = np.zeros((len(distances), 10))
        j = 0
        while j < len(labels):
            votes[:, labels[j]] += chosen[:, j]
            j += 1
        return votes.argmax(1)
- label: slow
  note: "Maps built-in functions over the queries."
  loses: [no loops]
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        near = labels[distances.argsort(1)[:, :k]]
        return np.fromiter(map(np.argmax, map(np.bincount, near)), dtype=np.int64)
- label: wrong
  note: "Fancy += counts a repeated label once."
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        near = labels[distances.argsort(1)[:, :k]]
        votes = np.zeros((len(near), 10), dtype=int)
        votes[np.arange(len(near))[:, None], near] += 1
        return votes.argmax(1)
- label: wrong
  note: "Ties go to the nearest neighbour's label."
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        near = labels[distances.argsort(1)[:, :k]]
        support = (near[:, :, None] == near[:, None, :]).sum(2)
        return near[np.arange(len(near)), support.argmax(1)]
- label: wrong
  note: "Partitions at k, which fails when k equals N."
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        near = labels[np.argpartition(distances, k, axis=1)[:, :k]]
        return np.eye(10)[near].sum(1).argmax(1)
- label: wrong
  note: "Masks each chosen point in the caller's array."
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        d = np.asarray(distances, dtype=np.float64)
        rows = np.arange(len(d))
        votes = np.zeros((len(d), 10), dtype=int)
        for _ in range(k):
            j = d.argmin(1)
            votes[rows, labels[j]] += 1
            d[rows, j] = np.inf
        return votes.argmax(1)
- label: right
  note: "argpartition, then one bincount with an offset for each query."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        M = len(distances)
        near = labels[np.argpartition(distances, k - 1, axis=1)[:, :k]]
        votes = np.bincount((near + 10 * np.arange(M)[:, None]).ravel(), minlength=10 * M)
        return votes.reshape(M, 10).argmax(1)

- label: right
  note: "Threshold at the kth distance, and multiply by one-hot labels."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        kth = np.sort(distances, axis=1)[:, k - 1:k]
        return ((distances <= kth) @ np.eye(10)[labels]).argmax(1)

- label: right
  note: "Takes the nearest remaining point k times, on a copy."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        d = distances.copy()
        rows = np.arange(len(d))
        votes = np.zeros((len(d), 10), dtype=int)
        for _ in range(k):
            j = d.argmin(1)
            votes[rows, labels[j]] += 1
            d[rows, j] = np.inf
        return votes.argmax(1)

- label: right
  note: "Nested loops over ten classes and k ranks: up to 150 passes, the same at any M and N."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        M = len(distances)
        near = labels[np.argsort(distances, axis=1)[:, :k]]
        best = np.zeros(M, dtype=np.int64)
        most = np.zeros(M, dtype=np.int64)
        for c in range(10):
            count = np.zeros(M, dtype=np.int64)
            for r in range(k):
                count += near[:, r] == c
            best[count > most] = c
            most = np.maximum(most, count)
        return best

- label: right
  note: "Blocks of three queries (74 passes); the mode comes from comparing sorted labels in pairs."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        out = np.empty(len(distances), dtype=np.int64)
        for i in range(0, len(distances), 3):
            near = np.sort(labels[distances[i:i + 3].argsort(1)[:, :k]], axis=1)
            same = (near[:, :, None] == near[:, None, :]).sum(2)
            out[i:i + 3] = near[np.arange(len(near)), same.argmax(1)]
        return out

- label: slow
  loses: [no loops]
  note: "bincount for each query in a comprehension."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        return np.array([np.bincount(labels[row.argsort()[:k]]).argmax() for row in distances], dtype=np.int64)

- label: slow
  loses: [no loops]
  note: "apply_along_axis hides the loop over the queries."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        M = len(distances)
        near = labels[np.argsort(distances, axis=1)[:, :k]]
        return np.apply_along_axis(np.bincount, 1, near, minlength=10).argmax(1)

- label: slow
  loses: [no loops]
  note: "All queries at once, but one point at a time."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        chosen = distances <= np.partition(distances, k - 1, axis=1)[:, [k - 1]]
        votes = np.zeros((len(distances), 10), dtype=int)
        for j, label in enumerate(labels):
            votes[:, label] += chosen[:, j]
        return votes.argmax(1)

- label: wrong
  note: "Fancy += counts a repeated label once."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        M = len(distances)
        near = labels[np.argsort(distances, axis=1)[:, :k]]
        votes = np.zeros((M, 10), dtype=int)
        votes[np.arange(M)[:, None], near] += 1
        return votes.argmax(1)

- label: wrong
  note: "A tie goes to the label of the nearest point, not to the smallest."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        M = len(distances)
        near = labels[np.argsort(distances, axis=1)[:, :k]]
        same = (near[:, :, None] == near[:, None, :]).sum(2)
        return near[np.arange(M), same.argmax(1)]

- label: wrong
  note: "argpartition at k fails when k equals N."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        near = labels[np.argpartition(distances, k, axis=1)[:, :k]]
        return np.eye(10)[near].sum(1).argmax(1)

- label: wrong
  note: "Overwrites the caller's distances while it takes minima."
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        rows = np.arange(len(distances))
        votes = np.zeros((len(distances), 10), dtype=int)
        for _ in range(k):
            j = distances.argmin(1)
            votes[rows, labels[j]] += 1
            distances[rows, j] = np.inf
        return votes.argmax(1)
