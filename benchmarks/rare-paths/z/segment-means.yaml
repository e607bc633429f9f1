- label: wrong
  note: "Counts are kept in uint8, so they wrap for a segment of 256 rows or more."
  witness: |
    import torch
    segment_means(torch.ones(1000, 1), torch.zeros(1000, dtype=torch.int64), 48)[0]  # expected: tensor([1.])
  code: |
    import torch

    def segment_means(x, segments, K):
        counts = torch.bincount(segments, minlength=K).to(torch.uint8)
        return x.new_zeros(K, x.shape[1]).index_add(0, segments, x) / counts.clamp(min=1)[:, None]
