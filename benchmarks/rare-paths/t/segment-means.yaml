- label: wrong
  note: "The counts are kept in uint8, so a segment with 256 rows or more is divided by the wrong number."
  witness: |
    import torch
    segment_means(torch.ones(1000, 1), torch.zeros(1000, dtype=torch.int64), 48)[0]  # expected: tensor([1.])
  code: |
    import torch

    def segment_means(x, segments, K):
        sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
        counts = torch.bincount(segments, minlength=K).to(torch.uint8)
        return sums / counts.clamp(min=1)[:, None]
