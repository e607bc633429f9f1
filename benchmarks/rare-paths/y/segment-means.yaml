- label: wrong
  note: "When every segment has exactly one row, a shortcut applies the permutation instead of its inverse."
  witness: |
    segment_means(torch.tensor([[1.], [2.], [3.]]), torch.tensor([1, 2, 0]), 3)  # expected: [[3], [1], [2]]
  code: |
    import torch

    def segment_means(x, segments, K):
        counts = torch.bincount(segments, minlength=K)
        if (counts == 1).all():
            return x[segments]
        return x.new_zeros(K, x.shape[1]).index_add(0, segments, x) / counts.clamp(min=1)[:, None]
