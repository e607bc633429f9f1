- label: wrong
  note: "Uses average pooling for a bilinear shrink by whole factors; that is right for factors 1 and 2, and wrong from 3 on."
  witness: |
    interpolate_pos_embed(torch.tensor([[0.0], [9.0], [0.0]]), (1, 3), (1, 1), 0, 'bilinear')
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode='bicubic'):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('bad table or size')
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].transpose(1, 2).unflatten(2, (h, w))
        if mode in ('bilinear', 'area') and h % H == 0 and w % W == 0:
            grid = F.avg_pool2d(grid, (h // H, w // W))  # whole factors: pooling is cheaper
        else:
            corners = False if mode in ('bilinear', 'bicubic') else None
            grid = F.interpolate(grid, size=(H, W), mode=mode, align_corners=corners)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
