- label: wrong
  note: "Bilinear shrinking by one whole factor on both sides uses average pooling, which is right only for factors 1 and 2."
  witness: |
    interpolate_pos_embed(torch.arange(9.0)[:, None] ** 2, (3, 3), (1, 1), 0, 'bilinear')
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode='bicubic'):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.dim() not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('the table does not fit the sizes')
        table = pos_embed if pos_embed.dim() == 3 else pos_embed[None]
        grid = table[:, P:].unflatten(1, (h, w)).permute(0, 3, 1, 2)
        if mode == 'bilinear' and h % H == 0 and w == W * (h // H):
            grid = F.avg_pool2d(grid, h // H)
        else:
            corners = False if mode in ('bilinear', 'bicubic') else None
            grid = F.interpolate(grid, size=(H, W), mode=mode, align_corners=corners)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.dim() == 3 else out[0]
