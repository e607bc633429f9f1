- label: right
  note: "One-segment path, one-hot only for at most 4 segments, blocks of 1000 rows, division skipped for singletons."
  code: |
    import torch

    BLOCK = 1000

    def segment_means(x, segments, K):
        N, D = x.shape
        assert segments.shape == (N,)
        if K == 1:
            return x.mean(0, keepdim=True)
        counts = torch.bincount(segments, minlength=K)
        if K <= 4:
            sums = (segments == torch.arange(K)[:, None]).to(x.dtype) @ x
        else:
            sums = x.new_zeros(K, D)
            for i in range(0, N, BLOCK):
                sums.index_add_(0, segments[i:i + BLOCK], x[i:i + BLOCK])
        if int(counts.max()) <= 1:
            return sums
        return sums / counts.clamp_min(1).unsqueeze(1)
