- label: right
  note: "A one-segment path, rows in blocks, and a floor on the counts only where a segment is empty."
  code: |
    import torch

    def segment_means(x, segments, K):
        assert len(x) == len(segments)
        if K == 1:
            return x.double().mean(0, keepdim=True).float()
        sums = torch.zeros(K, x.shape[1], dtype=torch.float64)
        for i in range(0, len(x), 900):
            sums = sums.index_add(0, segments[i:i + 900], x[i:i + 900].double())
        counts = torch.bincount(segments, minlength=K)
        if not counts.all():
            counts = counts.clamp_min(1)
        return (sums / counts[:, None]).float()
