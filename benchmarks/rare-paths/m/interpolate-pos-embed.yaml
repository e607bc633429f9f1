- label: wrong
  note: "Turns antialiasing on when both sides shrink more than four times, in the bilinear and bicubic modes."
  witness: |
    table = torch.zeros(25, 1)
    table[12] = 1
    interpolate_pos_embed(table, (5, 5), (1, 1), 0, 'bilinear')  # should be 1
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("bad table or size")
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        image = table[:, P:].transpose(1, 2).unflatten(2, (h, w))
        options = {}
        if mode in ("bilinear", "bicubic"):
            # beyond 4x the kernel would miss whole patches
            options = dict(align_corners=False, antialias=h > 4 * H and w > 4 * W)
        image = F.interpolate(image, size=(H, W), mode=mode, **options)
        out = torch.cat([table[:, :P], image.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
