- label: wrong
  note: The counts are kept in uint8, so a segment with more than 255 rows wraps round.
  witness: |
    segment_means(torch.ones(1000, 1), torch.zeros(1000, dtype=torch.long), 48)[0]  # expected: tensor([1.])
  code: |
    import torch
    def segment_means(x, segments, K):
        n = torch.bincount(segments, minlength=K).to(torch.uint8)
        return x.new_zeros(K, x.shape[1]).index_add(0, segments, x) / n.clamp(min=1)[:, None]
