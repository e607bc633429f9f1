- label: right
  note: timm style, with an early return
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.dim() not in (2, 3):
            raise ValueError("rank must be 2 or 3")
        (h, w), (H, W) = src_size, tgt_size
        if min(h, w, H, W) <= 0:
            raise ValueError("sides must be positive")
        P = num_prefix_tokens
        if pos_embed.shape[-2] != P + h * w:
            raise ValueError("wrong number of rows")
        if (h, w) == (H, W):
            return pos_embed
        flat = pos_embed.dim() == 2
        x = pos_embed[None] if flat else pos_embed
        prefix, grid = x[:, :P], x[:, P:]
        grid = grid.reshape(1, h, w, -1).permute(0, 3, 1, 2)
        align = False if mode in ("bilinear", "bicubic") else None
        grid = F.interpolate(grid, size=(H, W), mode=mode, align_corners=align)
        grid = grid.permute(0, 2, 3, 1).reshape(1, H * W, -1)
        out = torch.cat([prefix, grid], dim=1)
        return out[0] if flat else out
- label: right
  note: one channel at a time into a preallocated table
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.dim() not in (2, 3):
            raise ValueError("rank must be 2 or 3")
        (h, w), (H, W) = src_size, tgt_size
        if min(h, w, H, W) <= 0:
            raise ValueError("sides must be positive")
        P = num_prefix_tokens
        if pos_embed.shape[-2] != P + h * w:
            raise ValueError("wrong number of rows")
        D = pos_embed.shape[-1]
        table = pos_embed.reshape(-1, D)
        out = torch.zeros(P + H * W, D)
        out[:P] = table[:P]
        for d in range(D):
            image = table[P:, d].contiguous().view(1, 1, h, w)
            out[P:, d] = F.interpolate(image, (H, W), mode=mode).flatten()
        if pos_embed.dim() == 3:
            out = out.unsqueeze(0)
        return out
- label: right
  note: hand-built separable matrices, float64 einsum
  code: |
    import math
    import torch


    def cubic(x, a=-0.75):
        x = abs(x)
        if x <= 1:
            return ((a + 2) * x - (a + 3)) * x * x + 1
        return a * (((x - 5) * x + 8) * x - 4)

    def weights(n, N, mode):
        m = [[0.0] * n for _ in range(N)]
        for o in range(N):
            if mode == "nearest":
                m[o][o * n // N] = 1.0
            elif mode == "area":
                lo, hi = o * n // N, -(-(o + 1) * n // N)
                for j in range(lo, hi):
                    m[o][j] = 1 / (hi - lo)
            else:
                c = (o + 0.5) * n / N - 0.5
                f = math.floor(c)
                for j in range(f, f + 2) if mode == "bilinear" else range(f - 1, f + 3):
                    m[o][min(max(j, 0), n - 1)] += 1 - abs(c - j) if mode == "bilinear" else cubic(c - j)
        return torch.tensor(m, dtype=torch.float64)

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.dim() not in (2, 3):
            raise ValueError("rank must be 2 or 3")
        (h, w), (H, W) = src_size, tgt_size
        if min(h, w, H, W) <= 0:
            raise ValueError("sides must be positive")
        P = num_prefix_tokens
        if pos_embed.shape[-2] != P + h * w:
            raise ValueError("wrong number of rows")
        grid = pos_embed[..., P:, :].double().unflatten(-2, (h, w))
        grid = torch.einsum("Yy,...yxd->...Yxd", weights(h, H, mode), grid)
        grid = torch.einsum("Xx,...yxd->...yXd", weights(w, W, mode), grid)
        return torch.cat([pos_embed[..., :P, :], grid.flatten(-3, -2).float()], -2)
- label: wrong
  note: aligns corners
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.dim() not in (2, 3):
            raise ValueError("rank must be 2 or 3")
        (h, w), (H, W) = src_size, tgt_size
        if min(h, w, H, W) <= 0:
            raise ValueError("sides must be positive")
        P = num_prefix_tokens
        if pos_embed.shape[-2] != P + h * w:
            raise ValueError("wrong number of rows")
        if (h, w) == (H, W):
            return pos_embed
        flat = pos_embed.dim() == 2
        x = pos_embed[None] if flat else pos_embed
        prefix, grid = x[:, :P], x[:, P:]
        grid = grid.reshape(1, h, w, -1).permute(0, 3, 1, 2)
        align = True if mode in ("bilinear", "bicubic") else None
        grid = F.interpolate(grid, size=(H, W), mode=mode, align_corners=align)
        grid = grid.permute(0, 2, 3, 1).reshape(1, H * W, -1)
        out = torch.cat([prefix, grid], dim=1)
        return out[0] if flat else out
- label: wrong
  note: reshapes without moving the channels
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.dim() not in (2, 3):
            raise ValueError("rank must be 2 or 3")
        (h, w), (H, W) = src_size, tgt_size
        if min(h, w, H, W) <= 0:
            raise ValueError("sides must be positive")
        P = num_prefix_tokens
        if pos_embed.shape[-2] != P + h * w:
            raise ValueError("wrong number of rows")
        if (h, w) == (H, W):
            return pos_embed
        flat = pos_embed.dim() == 2
        x = pos_embed[None] if flat else pos_embed
        prefix, grid = x[:, :P], x[:, P:]
        grid = grid.reshape(1, -1, h, w)
        align = False if mode in ("bilinear", "bicubic") else None
        grid = F.interpolate(grid, size=(H, W), mode=mode, align_corners=align)
        grid = grid.permute(0, 2, 3, 1).reshape(1, H * W, -1)
        out = torch.cat([prefix, grid], dim=1)
        return out[0] if flat else out
- label: wrong
  note: early return when only the patch count is equal
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.dim() not in (2, 3):
            raise ValueError("rank must be 2 or 3")
        (h, w), (H, W) = src_size, tgt_size
        if min(h, w, H, W) <= 0:
            raise ValueError("sides must be positive")
        P = num_prefix_tokens
        if pos_embed.shape[-2] != P + h * w:
            raise ValueError("wrong number of rows")
        if h * w == H * W:
            return pos_embed
        flat = pos_embed.dim() == 2
        x = pos_embed[None] if flat else pos_embed
        prefix, grid = x[:, :P], x[:, P:]
        grid = grid.reshape(1, h, w, -1).permute(0, 3, 1, 2)
        align = False if mode in ("bilinear", "bicubic") else None
        grid = F.interpolate(grid, size=(H, W), mode=mode, align_corners=align)
        grid = grid.permute(0, 2, 3, 1).reshape(1, H * W, -1)
        out = torch.cat([prefix, grid], dim=1)
        return out[0] if flat else out
- label: wrong
  note: prefix is detached
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.dim() not in (2, 3):
            raise ValueError("rank must be 2 or 3")
        (h, w), (H, W) = src_size, tgt_size
        if min(h, w, H, W) <= 0:
            raise ValueError("sides must be positive")
        P = num_prefix_tokens
        if pos_embed.shape[-2] != P + h * w:
            raise ValueError("wrong number of rows")
        D = pos_embed.shape[-1]
        table = pos_embed.reshape(-1, D)
        out = torch.zeros(P + H * W, D)
        out[:P] = table[:P].detach()
        for d in range(D):
            image = table[P:, d].contiguous().view(1, 1, h, w)
            out[P:, d] = F.interpolate(image, (H, W), mode=mode).flatten()
        if pos_embed.dim() == 3:
            out = out.unsqueeze(0)
        return out
