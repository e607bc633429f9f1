- label: wrong
  note: "Halving both sides exactly is done by average pooling, which is right for bilinear and area but not for bicubic."
  witness: |
    interpolate_pos_embed(torch.tensor([0., 0., 32., 0.] * 2)[:, None], (2, 4), (1, 2))  # expected: [[-3], [19]]
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode='bicubic'):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('bad table or size')
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].transpose(1, 2).unflatten(2, (h, w))
        if (h, w) == (2 * H, 2 * W) and mode != 'nearest':
            grid = F.avg_pool2d(grid, 2)
        else:
            grid = F.interpolate(grid, size=(H, W), mode=mode)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
