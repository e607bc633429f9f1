- label: wrong
  note: "When every segment has exactly one row it gathers by the segments, where it needs the inverse permutation."
  witness: |
    segment_means(torch.tensor([[1.0], [2.0], [3.0]]), torch.tensor([1, 2, 0]), 3)  # should be 3, 1, 2
  code: |
    import torch

    def segment_means(x, segments, K):
        counts = torch.bincount(segments, minlength=K)
        if bool((counts == 1).all()):  # nothing to average, only to reorder
            return x[segments]
        return x.new_zeros(K, x.shape[1]).index_add(0, segments, x) / counts.clamp(min=1)[:, None]
