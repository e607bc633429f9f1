- label: wrong
  note: "'area' shrinking uses avg_pool2d with a kernel of src // tgt whenever the patch counts divide, even if the sides do not."
  witness: |
    interpolate_pos_embed(torch.arange(12.)[:, None], (3, 4), (2, 2), 0, 'area')  # expected: tensor([[2.5000], [4.5000], [6.5000], [8.5000]])
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("bad table or sizes")
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].transpose(1, 2).reshape(1, -1, h, w)
        if mode == "area" and h >= H and w >= W and (h * w) % (H * W) == 0:
            grid = F.avg_pool2d(grid, (h // H, w // W))[:, :, :H, :W]
        else:
            grid = F.interpolate(grid, size=(H, W), mode=mode)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
