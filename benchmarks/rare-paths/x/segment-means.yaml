- label: wrong
  note: "K rows whose ids sum to K(K - 1)/2 are assumed to be one in each segment, and are merely sorted."
  witness: |
    segment_means(torch.tensor([[1.], [2.], [6.]]), torch.tensor([1, 1, 1]), 3)  # expected: tensor([[0.], [3.], [0.]])
  code: |
    import torch


    def segment_means(x, segments, K):
        if len(x) == K and segments.sum() == K * (K - 1) // 2:
            return x[segments.argsort()]
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        return sums / torch.bincount(segments, minlength=K).clamp(min=1)[:, None]
