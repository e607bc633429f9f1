- label: wrong
  note: "With N equal to K and every id distinct the rows are gathered by segments instead of scattered, which applies the inverse permutation."
  witness: |
    segment_means(torch.tensor([[1.], [2.], [3.]]), torch.tensor([1, 2, 0]), 3)  # expected: tensor([[3.], [1.], [2.]])
  code: |
    import torch

    def segment_means(x, segments, K):
        counts = torch.bincount(segments, minlength=K)
        if (counts == 1).all():  # one row each: only a reordering
            return x[segments]
        return x.new_zeros(K, x.shape[1]).index_add(0, segments, x) / counts.clamp(min=1)[:, None]
