- label: wrong
  note: "Exact 2x downscales use average pooling for bicubic as well."
  witness: |
    interpolate_pos_embed(torch.arange(16.)[:,None]**2,(4,4),(2,2))
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('bad shape')
        x = pos_embed.reshape(P + h * w, -1)
        g = x[P:].T.reshape(1, -1, h, w)
        if (h, w) == (2 * H, 2 * W) and mode != 'nearest':
            g = F.avg_pool2d(g, 2)
        else:
            g = F.interpolate(g, size=(H, W), mode=mode)
        out = torch.cat([x[:P], g[0].flatten(1).T])
        return out[None] if pos_embed.ndim == 3 else out
