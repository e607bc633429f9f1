- label: right
  note: "index_add and bincount."
  code: |
    import torch

    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        return sums / torch.bincount(segments, minlength=K).clamp(min=1)[:, None]
- label: right
  note: "scatter_reduce with a mean."
  code: |
    import torch

    def segment_means(x, segments, K):
        index = segments.unsqueeze(1).expand_as(x)
        return torch.zeros(K, x.size(1)).scatter_reduce(0, index, x, "mean", include_self=False)
- label: right
  note: "Sorts, takes float64 prefix sums, and finds the boundaries by searchsorted."
  code: |
    import torch

    def segment_means(x, segments, K):
        ids, order = segments.sort()
        c = torch.cat([torch.zeros(1, x.shape[1], dtype=torch.float64), x[order].double().cumsum(0)])
        edges = torch.searchsorted(ids.contiguous(), torch.arange(K + 1))
        return (c[edges].diff(dim=0) / edges.diff().clamp_min(1).unsqueeze(1)).float()
- label: right
  note: "A sparse averaging matrix."
  code: |
    import torch

    def segment_means(x, segments, K):
        N = len(x)
        assert int(segments.max()) < K
        weights = 1.0 / torch.bincount(segments, minlength=K)[segments].float()
        A = torch.sparse_coo_tensor(torch.stack([segments, torch.arange(N)]), weights, (K, N))
        return torch.sparse.mm(A, x)
- label: right
  note: "One-hot matrices for fixed blocks of 128 rows."
  code: |
    import torch

    def segment_means(x, segments, K):
        sums, counts = torch.zeros(K, x.shape[1]), torch.zeros(K)
        for rows, ids in zip(x.split(128), segments.split(128)):
            hot = (torch.arange(K)[:, None] == ids).float()
            sums = sums + hot @ rows
            counts += hot.sum(1)
        return sums / counts.clamp(min=1)[:, None]
- label: slow
  note: "A one-hot matrix and a product."
  loses: [memory]
  code: |
    import torch

    def segment_means(x, segments, K):
        hot = torch.nn.functional.one_hot(segments, K).float()
        return hot.T @ x / hot.sum(0).clamp(min=1)[:, None]
- label: slow
  note: "index_add for the sums, but an N by K Boolean table for the counts."
  loses: [memory]
  code: |
    import torch

    def segment_means(x, segments, K):
        counts = (segments[:, None] == torch.arange(K)).sum(0)
        return torch.zeros(K, x.shape[1]).index_add_(0, segments, x) / counts.clamp(min=1)[:, None]
- label: slow
  note: "Counts with a Counter over tolist."
  loses: [no loops]
  code: |
    import torch
    from collections import Counter

    def segment_means(x, segments, K):
        seen = Counter(segments.tolist())
        counts = torch.tensor([max(seen[s], 1) for s in range(K)])
        return torch.zeros(K, x.shape[1]).index_add(0, segments, x) / counts[:, None]
- label: wrong
  note: "The mean includes the initial zero."
  code: |
    import torch

    def segment_means(x, segments, K):
        return torch.zeros(K, x.shape[1]).scatter_reduce(0, segments[:, None].expand_as(x), x, "mean")
- label: wrong
  note: "bincount without minlength, wrong when the last segment is empty."
  code: |
    import torch

    def segment_means(x, segments, K):
        sums = torch.zeros(K, x.shape[1]).index_add(0, segments, x)
        return sums / segments.bincount().clamp(min=1)[:, None]
- label: wrong
  note: "Goes through NumPy, so no gradient flows."
  code: |
    import torch
    import numpy as np

    def segment_means(x, segments, K):
        sums = np.zeros((K, x.shape[1]))
        np.add.at(sums, segments.numpy(), x.detach().numpy())
        counts = np.maximum(np.bincount(segments.numpy(), minlength=K), 1)
        return torch.tensor(sums / counts[:, None], dtype=torch.float32)
- label: wrong
  note: "Packs the segments that occur at the top, so an empty one shifts the rest."
  code: |
    import torch

    def segment_means(x, segments, K):
        _, inverse, counts = segments.unique(return_inverse=True, return_counts=True)
        return torch.zeros(K, x.shape[1]).index_add(0, inverse, x / counts[inverse, None])
- label: right
  note: "index_add and bincount."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        return sums / torch.bincount(segments, minlength=K).clamp(min=1)[:, None]

- label: right
  note: "scatter_reduce with mean."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        index = segments[:, None].expand_as(x)
        return x.new_zeros(K, x.shape[1]).scatter_reduce(0, index, x, "mean", include_self=False)

- label: right
  note: "Sort, take prefix sums, and subtract at the boundaries."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        keys, order = segments.sort()
        c = F.pad(x[order].double().cumsum(0), (0, 0, 1, 0))
        edges = torch.searchsorted(keys, torch.arange(K + 1))
        return ((c[edges[1:]] - c[edges[:-1]]) / edges.diff().clamp(min=1)[:, None]).float()

- label: right
  note: "One-hot in blocks of 1000 rows, the longest block that the page allows."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1])
        for rows, ids in zip(x.split(1000), segments.split(1000)):
            sums = sums + (torch.arange(K)[:, None] == ids).float() @ rows
        return sums / torch.bincount(segments, minlength=K).clamp(min=1)[:, None]

- label: right
  note: "A sparse averaging matrix with N entries."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        N = len(x)
        weights = 1.0 / torch.bincount(segments, minlength=K)[segments]
        A = torch.sparse_coo_tensor(torch.stack([segments, torch.arange(N)]), weights, (K, N))
        return torch.sparse.mm(A, x)

- label: slow
  loses: [memory]
  note: "The whole one-hot matrix."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        hot = F.one_hot(segments, K).float()
        return hot.T @ x / hot.sum(0).clamp(min=1)[:, None]

- label: slow
  loses: [no loops]
  note: "Sort and split, then one mean for each segment."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        counts = torch.bincount(segments, minlength=K).tolist()
        parts = x[segments.argsort()].split(counts)
        return torch.stack([p.sum(0) / max(len(p), 1) for p in parts])

- label: slow
  loses: [no loops, memory]
  note: "Builds the whole membership matrix, one segment at a time."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        member = torch.stack([segments == s for s in range(K)]).float()
        return member @ x / member.sum(1, keepdim=True).clamp(min=1)

- label: wrong
  note: "An empty segment gives NaN."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        return sums / torch.bincount(segments, minlength=K)[:, None]

- label: wrong
  note: "scatter_reduce counts the initial zero as a row."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        return x.new_zeros(K, x.shape[1]).scatter_reduce(0, segments[:, None].expand_as(x), x, "mean")

- label: wrong
  note: "No minlength, so it fails when the last segments are empty."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        return sums / torch.bincount(segments).clamp(min=1)[:, None]

- label: wrong
  note: "Right values by way of NumPy, but no gradient."
  code: |
    import torch
    import torch.nn.functional as F


    def segment_means(x, segments, K):
        import numpy as np
        sums = np.zeros((K, x.shape[1]), dtype=np.float32)
        np.add.at(sums, segments.numpy(), x.detach().numpy())
        sums = torch.from_numpy(sums)
        return sums / torch.bincount(segments, minlength=K).clamp(min=1)[:, None]
