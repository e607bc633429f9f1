- label: wrong
  note: "A bilinear shrink by the same whole factor on both axes is done by average pooling, which is right for 2 but not for 3 or more."
  witness: |
    interpolate_pos_embed(torch.arange(9.0).square()[:, None], (3, 3), (1, 1), 0, 'bilinear')  # should be 16
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode='bicubic'):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('the table does not fit the sizes')
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].reshape(len(table), h, w, -1).permute(0, 3, 1, 2)
        if mode == 'bilinear' and h % H == 0 and w == W * (h // H):
            grid = F.avg_pool2d(grid, h // H)
        else:
            corners = False if mode in ('bilinear', 'bicubic') else None
            grid = F.interpolate(grid, size=(H, W), mode=mode, align_corners=corners)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
