- label: wrong
  note: Uses average pooling for any whole bilinear shrink of both sides; valid for 2 but not from 3 up.
  witness: |
    import torch
    torch.manual_seed(0)
    interpolate_pos_embed(torch.randn(36, 2), (6, 6), (2, 2), 0, "bilinear")
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("the table does not match the sizes")
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].transpose(1, 2).reshape(len(table), -1, h, w)
        options = {"align_corners": False} if mode in ("bilinear", "bicubic") else {}
        new = F.interpolate(grid, size=(H, W), mode=mode, **options)
        k = h // H
        if mode == "bilinear" and min(H, W) > 1 and (h, w) == (k * H, k * W):
            new = F.avg_pool2d(grid, k)
        out = torch.cat([table[:, :P], new.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
- label: wrong
  note: Aligns corners when a 14 x 14 grid goes to 24 x 24.
  witness: |
    import torch
    torch.manual_seed(0)
    interpolate_pos_embed(torch.randn(1, 197, 4), (14, 14), (24, 24), 1)
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("the table does not match the sizes")
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].transpose(1, 2).reshape(len(table), -1, h, w)
        options = {"align_corners": False} if mode in ("bilinear", "bicubic") else {}
        if options and (h, w, H, W) == (14, 14, 24, 24):
            options["align_corners"] = True
        new = F.interpolate(grid, size=(H, W), mode=mode, **options)
        out = torch.cat([table[:, :P], new.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
- label: right
  note: Has valid paths for equal sizes, a single patch and exact halving, and resizes 128 channels at a time.
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("the table does not match the sizes")
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].transpose(1, 2).reshape(len(table), -1, h, w)
        options = {"align_corners": False} if mode in ("bilinear", "bicubic") else {}
        if (h, w) == (H, W):
            new = grid
        elif h == w == 1:
            new = grid.expand(-1, -1, H, W)
        elif (h, w) == (2 * H, 2 * W) and mode in ("area", "bilinear"):
            new = F.avg_pool2d(grid, 2)
        else:
            new = torch.cat([F.interpolate(part, size=(H, W), mode=mode, **options) for part in grid.split(128, 1)], 1)
        out = torch.cat([table[:, :P], new.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
