- label: wrong
  note: "Does not count all-zero rows, taking them for padding, so the mean of a segment that holds one is too large."
  witness: |
    import torch
    segment_means(torch.tensor([[4.0, 2.0], [0.0, 0.0]]), torch.tensor([0, 0]), 1)
  code: |
    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        real = (x != 0).any(1).to(x.dtype)  # padding rows do not count
        counts = x.new_zeros(K).index_add(0, segments, real)
        return sums / counts.clamp(min=1)[:, None]
