- label: wrong
  note: "Pools when a bilinear resize shrinks both sides by one whole factor, which holds only for 2; wrong from a factor of 3."
  witness: |
    interpolate_pos_embed(torch.arange(36.0).square()[:, None], (6, 6), (2, 2), 0, 'bilinear')
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.ndim not in (2, 3):
            raise ValueError("pos_embed must have 2 or 3 axes")
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("the sizes must be positive and match the table")
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].transpose(1, 2).unflatten(2, (h, w))
        factor = h // H
        if mode == "bilinear" and (H * factor, W * factor) == (h, w):
            mode = "area"
        grid = F.interpolate(grid, size=(H, W), mode=mode)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
