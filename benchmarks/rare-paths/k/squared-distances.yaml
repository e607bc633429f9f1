- label: right
  note: "Direct differences for at most 4 columns or one row, else blocks of 512 rows in float64, shared norms, clamp."
  code: |
    import torch

    BLOCK = 512

    def squared_distances(a, b):
        (N, D), M = a.shape, len(b)
        assert b.shape[1] == D
        if D <= 4 or N == 1 or M == 1:
            return (a[:, None] - b).square().sum(-1)
        centre = b.double().mean(0)
        right = b.double() - centre
        left = right if a is b else a.double() - centre
        norms = right.square().sum(1)
        out = a.new_empty(N, M)
        for i in range(0, N, BLOCK):
            part = left[i:i + BLOCK]
            out[i:i + BLOCK] = torch.addmm(part.square().sum(1, keepdim=True) + norms, part, right.T, alpha=-2)
        if a is b:
            out.fill_diagonal_(0)
        return out.clamp_(min=0)
