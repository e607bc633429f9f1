- label: wrong
  note: Uses plain average pooling for area mode when the patch count divides evenly, even if the sides do not.
  witness: |
    interpolate_pos_embed(torch.arange(18.)[:,None],(3,6),(2,3),0,'area')
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('bad arguments')
        t = pos_embed.reshape(P + h * w, -1)
        g = t[P:].T.reshape(1, -1, h, w)
        if mode == 'area' and h >= H and w >= W and h * w % (H * W) == 0:
            g = F.avg_pool2d(g, (h // H, w // W))[..., :H, :W]
        else:
            g = F.interpolate(g, (H, W), mode=mode)
        out = torch.cat([t[:P], g[0].flatten(1).T])
        return out[None] if pos_embed.ndim == 3 else out
