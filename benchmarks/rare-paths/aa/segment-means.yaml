- label: wrong
  note: "Sorted segments that run from 0 to K - 1, with K dividing N, are assumed to be of equal size."
  witness: |
    import torch
    segment_means(torch.tensor([[1.0], [2.0], [3.0], [10.0]]), torch.tensor([0, 0, 0, 1]), 2).flatten().tolist()  # right: [2.0, 10.0]
  code: |
    import torch

    def segment_means(x, segments, K):
        N, D = x.shape
        if N % K == 0 and segments[0] == 0 and segments[-1] == K - 1 and (segments.diff() >= 0).all():
            return x.reshape(K, N // K, D).mean(1)
        counts = torch.bincount(segments, minlength=K).clamp(min=1)
        return x.new_zeros(K, D).index_add(0, segments, x) / counts[:, None]
