- label: wrong
  note: Sorted ids with N a multiple of K, every segment present, are assumed to form equal blocks.
  witness: |
    segment_means(torch.arange(4.)[:,None],torch.tensor([0,0,0,1]),2)
  code: |
    import torch

    def segment_means(x, segments, K):
        n = torch.bincount(segments, minlength=K)
        if len(x) % K == 0 and n.all() and (segments.diff() >= 0).all():
            return x.reshape(K, -1, x.shape[1]).mean(1)
        return x.new_zeros(K, x.shape[1]).index_add(0, segments, x) / n.clamp(min=1)[:, None]
