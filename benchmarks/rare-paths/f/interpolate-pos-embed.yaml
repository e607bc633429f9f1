- label: wrong
  note: "Halves a grid by average pooling in every mode but nearest; wrong for bicubic when both sides are exactly halved."
  witness: |
    torch.manual_seed(0); interpolate_pos_embed(torch.randn(24, 2), (4, 6), (2, 3))
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("the table does not fit the sizes")
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].mT.unflatten(2, (h, w))
        if mode != "nearest" and (h, w) == (2 * H, 2 * W):
            grid = F.avg_pool2d(grid, 2)
        else:
            grid = F.interpolate(grid, size=(H, W), mode=mode)
        out = torch.cat([table[:, :P], grid.flatten(2).mT], 1)
        return out if pos_embed.ndim == 3 else out[0]
