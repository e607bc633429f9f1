- label: wrong
  note: "Halving both sides uses average pooling, which matches bilinear and area but not bicubic."
  witness: |
    interpolate_pos_embed(torch.tensor([[0.], [0.], [10.], [0.]] * 2), (2, 4), (1, 2))  # expected: tensor([[-0.9375], [ 5.9375]])
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode='bicubic'):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.dim() not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('bad table or size')
        table = pos_embed.reshape(P + h * w, -1)
        grid = table[P:].T.reshape(1, -1, h, w)
        if mode != 'nearest' and (h, w) == (2 * H, 2 * W):
            grid = F.avg_pool2d(grid, 2)
        else:
            grid = F.interpolate(grid, size=(H, W), mode=mode)
        out = torch.cat([table[:P], grid.reshape(-1, H * W).T])
        return out[None] if pos_embed.dim() == 3 else out
