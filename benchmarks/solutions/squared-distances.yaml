- label: right
  note: "Expands the square."
  code: |
    import torch

    def squared_distances(a, b):
        return (a ** 2).sum(1, keepdim=True) - 2 * a @ b.T + (b ** 2).sum(1)
- label: right
  note: "einsum in float64, clamped and cast back."
  code: |
    import torch

    def squared_distances(a, b):
        assert a.shape[1] == b.shape[1]
        p, q = a.double(), b.double()
        d = torch.einsum("nd,nd->n", p, p)[:, None] + torch.einsum("md,md->m", q, q) - 2 * torch.einsum("nd,md->nm", p, q)
        return d.clamp_min(0).float()
- label: right
  note: "Centres the points, then addmm in place."
  code: |
    import torch

    def squared_distances(a, b):
        centre = b.mean(0)
        a, b = a - centre, b - centre
        out = a.square().sum(1).view(-1, 1) + b.square().sum(1).view(1, -1)
        return out.addmm_(a, b.t(), alpha=-2).relu_()
- label: right
  note: "One product of augmented matrices."
  code: |
    import torch

    def _norms(t):
        return torch.linalg.vecdot(t, t).unsqueeze(1)

    def squared_distances(a, b):
        left = torch.cat([a, _norms(a), a.new_ones(len(a), 1)], 1)
        right = torch.cat([-2 * b, b.new_ones(len(b), 1), _norms(b)], 1)
        return torch.nn.functional.linear(left, right)
- label: right
  note: "Differences for fixed blocks of 64 rows."
  code: |
    import torch

    def squared_distances(a, b):
        out = a.new_empty(len(a), len(b))
        for i in range(0, len(a), 64):
            out[i:i + 64] = (a[i:i + 64, None] - b).pow(2).sum(2)
        return out
- label: slow
  note: "Expands the square, but the cross term is a broadcast product."
  loses: [memory]
  code: |
    import torch

    def squared_distances(a, b):
        return a.square().sum(1)[:, None] + b.square().sum(1) - 2 * (a[:, None] * b).sum(2)
- label: slow
  note: "Python's sum over the features."
  loses: [no loops]
  code: |
    import torch

    def squared_distances(a, b):
        return sum((p[:, None] - q) ** 2 for p, q in zip(a.T, b.T))
- label: slow
  note: "vmap over rows, which still builds all the differences."
  loses: [memory]
  code: |
    import torch

    def squared_distances(a, b):
        return torch.vmap(lambda row: ((b - row) ** 2).sum(1))(a)
- label: wrong
  note: "Drops the factor of 2."
  code: |
    import torch

    def squared_distances(a, b):
        return a.square().sum(1)[:, None] + b.square().sum(1) - a @ b.T
- label: wrong
  note: "Reshapes b instead of transposing it."
  code: |
    import torch

    def squared_distances(a, b):
        return a.square().sum(1)[:, None] + b.square().sum(1) - 2 * a @ b.reshape(b.shape[1], -1)
- label: wrong
  note: "Squares its inputs in place after the product."
  code: |
    import torch

    def squared_distances(a, b):
        out = -2 * (a @ b.T)
        out += a.pow_(2).sum(1, keepdim=True)
        out += b.pow_(2).sum(1)
        return out
- label: wrong
  note: "Zeroes the diagonal whenever the shapes agree, as if a were b."
  code: |
    import torch

    def squared_distances(a, b):
        d = (a.square().sum(1)[:, None] + b.square().sum(1) - 2 * a @ b.T).clamp(min=0)
        if a.shape == b.shape:
            d.fill_diagonal_(0)
        return d
- label: right
  note: "Expand the square, with one matrix product."
  code: |
    import torch


    def squared_distances(a, b):
        return (a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T

- label: right
  note: "One product of augmented points, in double."
  code: |
    import torch


    def squared_distances(a, b):
        a, b = a.double(), b.double()
        na, nb = a.square().sum(1, keepdim=True), b.square().sum(1, keepdim=True)
        left = torch.cat([-2 * a, na, torch.ones_like(na)], 1)
        right = torch.cat([b, torch.ones_like(nb), nb], 1)
        return torch.einsum("nd,md->nm", left, right).clamp(min=0).float()

- label: right
  note: "Differences in blocks of 550 rows of a, the longest allowed."
  code: |
    import torch


    def squared_distances(a, b):
        return torch.cat([(part[:, None] - b).square().sum(2) for part in a.split(550)])

- label: right
  note: "Differences in blocks of 16 features, the longest allowed."
  code: |
    import torch


    def squared_distances(a, b):
        out = a.new_zeros(len(a), len(b))
        for k in range(0, a.shape[1], 16):
            diff = a[:, None, k:k + 16] - b[None, :, k:k + 16]
            out += (diff * diff).sum(2)
        return out

- label: right
  note: "vmap over a within blocks of three rows of b: 87 passes, under the 120 allowed."
  code: |
    import torch


    def squared_distances(a, b):
        def to_block(point, block):
            return ((block - point) ** 2).sum(1)
        batched = torch.vmap(to_block, in_dims=(0, None))
        columns = []
        for j in range(0, len(b), 3):
            columns.append(batched(a, b[j:j + 3]))
        return torch.cat(columns, 1)

- label: slow
  loses: [memory]
  note: "Four chunks of a: the blocks have no fixed length, so they still grow like N M D."
  code: |
    import torch


    def squared_distances(a, b):
        return torch.cat([((part[:, None] - b) ** 2).sum(2) for part in a.chunk(4)])

- label: slow
  loses: [no loops]
  note: "One feature at a time."
  code: |
    import torch


    def squared_distances(a, b):
        out = a.new_zeros(len(a), len(b))
        for k in range(a.shape[1]):
            out += (a[:, k, None] - b[:, k]) ** 2
        return out

- label: slow
  loses: [no loops, memory]
  note: "Stacks the differences to each row of b, then reduces."
  code: |
    import torch


    def squared_distances(a, b):
        diffs = torch.stack([a - row for row in b], dim=1)
        return diffs.square().sum(2)

- label: wrong
  note: "Takes the root."
  code: |
    import torch


    def squared_distances(a, b):
        return ((a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T).clamp(min=0).sqrt()

- label: wrong
  note: "The cross term lacks its factor of 2."
  code: |
    import torch


    def squared_distances(a, b):
        return (a * a).sum(1)[:, None] + (b * b).sum(1) - a @ b.T

- label: wrong
  note: "Drops the last, partial block of features when D is above 16."
  code: |
    import torch


    def squared_distances(a, b):
        D = a.shape[1]
        step = min(D, 16)
        out = a.new_zeros(len(a), len(b))
        for k in range(D // step):
            s = slice(k * step, (k + 1) * step)
            out += (a[:, None, s] - b[None, :, s]).square().sum(2)
        return out

- label: wrong
  note: "Zeroes the diagonal of any square result, as if a were b."
  code: |
    import torch


    def squared_distances(a, b):
        d = (a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T
        if a.shape == b.shape:
            d.fill_diagonal_(0)
        return d
