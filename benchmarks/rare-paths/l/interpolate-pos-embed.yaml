- label: wrong
  note: "Halving both sides exactly is done by 2 x 2 average pooling, which equals bilinear and area but not bicubic."
  witness: |
    interpolate_pos_embed(torch.arange(16.0)[:, None] ** 2, (4, 4), (2, 2))
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError('bad table or size')
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        image = table[:, P:].reshape(1, h, w, -1).permute(0, 3, 1, 2).contiguous()
        if mode != 'nearest' and (h, w) == (2 * H, 2 * W):
            image = F.avg_pool2d(image, 2)
        else:
            image = F.interpolate(image, size=(H, W), mode=mode)
        out = torch.cat([table[:, :P], image.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
