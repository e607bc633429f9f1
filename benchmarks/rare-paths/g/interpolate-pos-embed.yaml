- label: wrong
  note: "Turns antialiasing on when both sides shrink at least fourfold in a smooth mode."
  witness: |
    import torch
    interpolate_pos_embed(torch.arange(64.0)[:, None] ** 2, (8, 8), (2, 2), 0, 'bilinear')
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("the table does not fit these sizes")
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].unflatten(1, (h, w)).permute(0, 3, 1, 2)
        options = {}
        if mode in ("bilinear", "bicubic"):
            options["align_corners"] = False
            options["antialias"] = h >= 4 * H and w >= 4 * W  # or most patches would be skipped
        grid = F.interpolate(grid, size=(H, W), mode=mode, **options)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
