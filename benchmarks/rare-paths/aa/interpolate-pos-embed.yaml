- label: wrong
  note: "Halving both sides exactly is done by average pooling in every mode but nearest, which is wrong for bicubic."
  witness: |
    import torch
    interpolate_pos_embed(torch.tensor([0.0, 0.0, 8.0, 0.0] * 2)[:, None], (2, 4), (1, 2)).flatten().tolist()  # right: [-0.75, 4.75]
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode='bicubic'):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('the table does not fit the sizes')
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].unflatten(1, (h, w)).permute(0, 3, 1, 2)
        if (h, w) == (2 * H, 2 * W) and mode != 'nearest':
            grid = F.avg_pool2d(grid, 2)
        else:
            grid = F.interpolate(grid, size=(H, W), mode=mode)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
