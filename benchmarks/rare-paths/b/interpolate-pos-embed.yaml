- label: wrong
  note: "Average-pools when both sides are exactly halved; wrong there in bicubic mode."
  witness: |
    interpolate_pos_embed(torch.arange(16.0).square()[:, None], (4, 4), (2, 2))
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.dim() not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("bad table or size")
        table = pos_embed.reshape(P + h * w, -1)
        image = table[P:].T.reshape(1, -1, h, w)
        if mode != "nearest" and (h, w) == (2 * H, 2 * W):
            image = F.avg_pool2d(image, 2)
        else:
            image = F.interpolate(image, size=(H, W), mode=mode)
        out = torch.cat([table[:P], image[0].flatten(1).T])
        return out if pos_embed.dim() == 2 else out[None]
- label: right
  note: "Validates everything first, copies when the sizes are the same, and concatenates only with a prefix."
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.dim() not in (2, 3):
            raise ValueError("pos_embed must have two or three axes")
        (h, w), (H, W) = src_size, tgt_size
        if min(h, w, H, W) <= 0 or num_prefix_tokens < 0:
            raise ValueError("sizes must be positive")
        if pos_embed.shape[-2] != num_prefix_tokens + h * w:
            raise ValueError("the number of rows does not fit the grid")
        if mode not in ("nearest", "bilinear", "bicubic", "area"):
            raise ValueError(f"unknown mode {mode!r}")
        if (h, w) == (H, W):
            return pos_embed.clone()
        table = pos_embed if pos_embed.dim() == 3 else pos_embed[None]
        image = table[:, num_prefix_tokens:].transpose(1, 2).unflatten(2, (h, w)).contiguous()
        options = {"align_corners": False} if mode in ("bilinear", "bicubic") else {}
        out = F.interpolate(image, size=(H, W), mode=mode, **options).flatten(2).transpose(1, 2)
        if num_prefix_tokens:
            out = torch.cat([table[:, :num_prefix_tokens], out], 1)
        assert out.shape[1] == num_prefix_tokens + H * W
        return (out if pos_embed.dim() == 3 else out[0]).contiguous()
