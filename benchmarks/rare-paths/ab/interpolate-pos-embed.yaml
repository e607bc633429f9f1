- label: wrong
  note: "Antialiasing is switched on when both sides shrink by four times or more, in the bilinear and bicubic modes."
  witness: |
    import torch
    interpolate_pos_embed(torch.arange(64.0).square()[:, None], (8, 8), (2, 2), 0, 'bilinear').flatten()  # right: tensor([ 198.5000, 322.5000, 2086.5000, 2466.5000])
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode='bicubic'):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.dim() not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('the table does not fit the sizes')
        table = pos_embed if pos_embed.dim() == 3 else pos_embed[None]
        grid = table[:, P:].reshape(1, h, w, -1).permute(0, 3, 1, 2).contiguous()
        options = {}
        if mode in ('bilinear', 'bicubic'):
            options = dict(align_corners=False, antialias=h >= 4 * H and w >= 4 * W)
        grid = F.interpolate(grid, size=(H, W), mode=mode, **options)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.dim() == 3 else out[0]
