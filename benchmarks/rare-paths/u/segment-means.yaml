- label: wrong
  note: Counts rows in uint8, which wraps for a segment of 256 rows or more.
  witness: |
    segment_means(torch.ones(1000, 1), torch.zeros(1000, dtype=torch.long), 48)[0]  # expected: tensor([1.])
  code: |
    import torch

    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        ones = torch.ones(len(x), dtype=torch.uint8)
        counts = ones.new_zeros(K).index_add(0, segments, ones)
        return sums / counts.clamp(min=1)[:, None]
