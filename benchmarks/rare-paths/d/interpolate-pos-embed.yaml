- label: wrong
  note: "Uses plain average pooling for area mode when the height divides evenly; wrong when the width shrinks unevenly."
  witness: |
    interpolate_pos_embed(torch.arange(10.0).reshape(10, 1), (2, 5), (1, 2), 0, 'area')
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
            raise ValueError("the number of rows does not fit src_size")
        table = pos_embed if pos_embed.dim() == 3 else pos_embed[None]
        image = table[:, P:].unflatten(1, (h, w)).permute(0, 3, 1, 2).contiguous()
        if mode == "area" and h % H == 0 and w >= W:
            image = F.avg_pool2d(image, (h // H, w // W))[..., :W]
        elif mode in ("bilinear", "bicubic"):
            image = F.interpolate(image, size=(H, W), mode=mode, align_corners=False)
        else:
            image = F.interpolate(image, size=(H, W), mode=mode)
        out = image.flatten(2).transpose(1, 2)
        if P:
            out = torch.cat([table[:, :P], out], 1)
        return out if pos_embed.dim() == 3 else out[0]
- label: right
  note: "Validates first, copies when the two grids are the same and otherwise calls interpolate."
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
            raise ValueError("the number of rows does not fit src_size")
        if mode not in ("nearest", "bilinear", "bicubic", "area"):
            raise ValueError(f"unknown mode {mode!r}")
        if (h, w) == (H, W):
            return pos_embed.clone()
        table = pos_embed if pos_embed.dim() == 3 else pos_embed[None]
        image = table[:, P:].unflatten(1, (h, w)).permute(0, 3, 1, 2).contiguous()
        if mode in ("bilinear", "bicubic"):
            image = F.interpolate(image, size=(H, W), mode=mode, align_corners=False)
        else:
            image = F.interpolate(image, size=(H, W), mode=mode)
        out = image.flatten(2).transpose(1, 2)
        if P:
            out = torch.cat([table[:, :P], out], 1)
        assert out.shape[1] == P + H * W
        return out if pos_embed.dim() == 3 else out[0]
