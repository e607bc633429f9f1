- label: wrong
  note: "With as many rows as segments and both the first and last id in use it assumes one row for each, and returns sums where a segment has several."
  witness: |
    import torch
    segment_means(torch.tensor([[2.0], [4.0], [9.0]]), torch.tensor([0, 0, 2]), 3)  # right: tensor([[3.], [0.], [9.]])
  code: |
    import torch

    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        if len(x) == K and segments.min() == 0 and segments.max() == K - 1:  # a permutation
            return sums
        return sums / torch.bincount(segments, minlength=K).clamp(min=1)[:, None]
