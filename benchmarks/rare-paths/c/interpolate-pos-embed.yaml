- label: wrong
  note: "Uses average pooling for an exact halving of both sides, which differs in bicubic mode."
  witness: |
    torch.manual_seed(0)
    interpolate_pos_embed(torch.randn(16, 3), (4, 4), (2, 2))
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.dim() not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("bad arguments")
        rows = pos_embed.reshape(P + h * w, -1)
        image = rows[P:].T.reshape(1, -1, h, w)
        if (h, w) == (2 * H, 2 * W) and mode != "nearest":
            image = F.avg_pool2d(image, 2)
        else:
            image = F.interpolate(image, size=(H, W), mode=mode)
        out = torch.cat([rows[:P], image.reshape(-1, H * W).T])
        return out[None] if pos_embed.dim() == 3 else out
- label: right
  note: "Validates first, then copies when the grid is unchanged and resizes otherwise."
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.dim() not in (2, 3):
            raise ValueError("pos_embed must have two or three axes")
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if min(h, w, H, W) <= 0:
            raise ValueError("sides must be positive")
        if pos_embed.shape[-2] != P + h * w:
            raise ValueError("the number of rows does not match the grid")
        if (h, w) == (H, W):
            return pos_embed.clone()
        table = pos_embed if pos_embed.dim() == 3 else pos_embed[None]
        B, _, D = table.shape
        image = table[:, P:].transpose(1, 2).reshape(B, D, h, w).contiguous()
        options = {"align_corners": False} if mode in ("bilinear", "bicubic") else {}
        out = F.interpolate(image, size=(H, W), mode=mode, **options).flatten(2).transpose(1, 2)
        if P:
            out = torch.cat([table[:, :P], out], 1)
        return (out if pos_embed.dim() == 3 else out[0]).contiguous()
