- label: wrong
  note: "Bilinear shrinking by one whole factor on both axes is done by averaging, which is right for a factor of 2 but not for 3 or more."
  witness: |
    import torch
    interpolate_pos_embed(torch.arange(9.).square()[:, None], (3, 3), (1, 1), 0, 'bilinear')  # expected: tensor([[16.]])
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("bad table or size")
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        grid = table[:, P:].transpose(1, 2).unflatten(2, (h, w))
        if mode == "bilinear" and h % H == 0 and w == W * (h // H):
            mode = "area"
        options = {"align_corners": False} if mode in ("bilinear", "bicubic") else {}
        grid = F.interpolate(grid, size=(H, W), mode=mode, **options)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.ndim == 3 else out[0]
