- label: wrong
  note: "K rows whose ids add up like a permutation are assumed to be one row for each segment."
  witness: |
    segment_means(torch.tensor([[1.], [2.], [3.]]), torch.tensor([1, 1, 1]), 3)  # expected: tensor([[0.], [2.], [0.]])
  code: |
    import torch

    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        if len(x) == K and int(segments.sum()) == K * (K - 1) // 2:
            return sums
        return sums / torch.bincount(segments, minlength=K).clamp(min=1)[:, None]
