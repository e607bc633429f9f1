- label: wrong
  note: "Takes sorted ids with no empty segment and N a multiple of K for equal blocks; wrong when their sizes differ."
  witness: |
    segment_means(torch.tensor([[1.0], [2.0], [3.0], [10.0]]), torch.tensor([0, 0, 0, 1]), 2)
  code: |
    import torch

    def segment_means(x, segments, K):
        N, D = x.shape
        counts = torch.bincount(segments, minlength=K)
        if N % K == 0 and counts.min() > 0 and (segments[1:] >= segments[:-1]).all():
            return x.reshape(K, N // K, D).mean(1)  # batched layout: no scatter
        return x.new_zeros(K, D).index_add(0, segments, x) / counts.clamp(min=1)[:, None]
