- label: right
  note: "Same-size and one-patch shortcuts after validation, cached gather for nearest, no concatenation without a prefix."
  code: |
    from functools import lru_cache
    import torch
    import torch.nn.functional as F

    @lru_cache(maxsize=None)
    def _nearest(h, w, H, W):
        cells = torch.arange(h * w, dtype=torch.float32).view(1, 1, h, w)
        return F.interpolate(cells, size=(H, W), mode="nearest").flatten().long()

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        if pos_embed.dim() not in (2, 3):
            raise ValueError("pos_embed must have 2 or 3 axes")
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if min(h, w, H, W) <= 0:
            raise ValueError("sides must be positive")
        if pos_embed.shape[-2] != P + h * w:
            raise ValueError("wrong number of rows")
        if (h, w) == (H, W):
            return pos_embed.clone()
        table = pos_embed if pos_embed.dim() == 3 else pos_embed[None]
        patches = table[:, P:]
        if h == w == 1:
            patches = patches.repeat(1, H * W, 1)
        elif mode == "nearest":
            patches = patches[:, _nearest(h, w, H, W)]
        else:
            extra = {} if mode == "area" else {"align_corners": False}
            image = patches.unflatten(1, (h, w)).permute(0, 3, 1, 2).contiguous()
            patches = F.interpolate(image, size=(H, W), mode=mode, **extra).flatten(2).transpose(1, 2)
        out = torch.cat([table[:, :P], patches], 1) if P else patches.contiguous()
        return out if pos_embed.dim() == 3 else out[0]
