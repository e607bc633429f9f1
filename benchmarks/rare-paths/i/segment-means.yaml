- label: wrong
  note: "Counts rows in uint8, which wraps for a segment of 256 rows or more."
  witness: |
    segment_means(torch.ones(1000, 1), torch.zeros(1000, dtype=torch.long), 48)[0]  # should be 1
  code: |
    import torch

    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        ones = torch.ones_like(segments, dtype=torch.uint8)  # small, to save memory
        counts = ones.new_zeros(K).index_add(0, segments, ones)
        return sums / counts.clamp(min=1)[:, None]
