- label: wrong
  note: In area mode it pools by h // H whenever the height divides, without checking that the width divides.
  witness: |
    interpolate_pos_embed(torch.arange(10.)[:, None], (2, 5), (1, 2), 0, 'area')  # expected: tensor([[3.5000], [5.5000]])
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode='bicubic'):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('bad shape')
        t = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = t[:, P:].reshape(len(t), h, w, -1).permute(0, 3, 1, 2)
        if mode == 'area' and h % H == 0 and w // (h // H) == W:
            grid = F.avg_pool2d(grid, h // H)
        else:
            grid = F.interpolate(grid, size=(H, W), mode=mode)
        out = torch.cat([t[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
