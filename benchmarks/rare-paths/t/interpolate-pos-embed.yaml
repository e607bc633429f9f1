- label: wrong
  note: "Area mode uses plain average pooling when the patch count divides evenly and both sides shrink, even if the sides do not divide."
  witness: |
    import torch
    interpolate_pos_embed(torch.arange(12.0)[:, None], (3, 4), (2, 2), 0, 'area')  # expected: tensor([[2.5000], [4.5000], [6.5000], [8.5000]])
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode='bicubic'):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('bad shape')
        t = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        g = t[:, P:].transpose(1, 2).reshape(1, -1, h, w)
        if mode == 'area' and h >= H and w >= W and (h * w) % (H * W) == 0:
            g = F.avg_pool2d(g, (h // H, w // W))[..., :H, :W]
        else:
            g = F.interpolate(g, size=(H, W), mode=mode)
        out = torch.cat([t[:, :P], g.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
