- label: wrong
  note: "With N == K and ids that sum to 0 + ... + (K - 1) it assumes one row for each segment, which fails for ids such as (1, 1, 1)."
  witness: |
    segment_means(torch.tensor([[1.0], [2.0], [6.0]]), torch.tensor([1, 1, 1]), 3)
  code: |
    import torch

    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        if len(x) == K and int(segments.sum()) == K * (K - 1) // 2:
            return sums
        return sums / torch.bincount(segments, minlength=K).clamp(min=1)[:, None]
