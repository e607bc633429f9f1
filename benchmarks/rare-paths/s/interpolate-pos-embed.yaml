- label: right
  note: "A same-size path after the checks, channels in chunks and a path for no prefix."
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("the table does not fit the sizes")
        if (h, w) == (H, W):
            return pos_embed.clone()
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        image = table[:, P:].transpose(1, 2).reshape(len(table), -1, h, w)
        options = {"align_corners": False} if mode in ("bilinear", "bicubic") else {}
        parts = [F.interpolate(part, size=(H, W), mode=mode, **options) for part in image.split(200, 1)]
        out = (parts[0] if len(parts) == 1 else torch.cat(parts, 1)).flatten(2).transpose(1, 2)
        if P:
            out = torch.cat((table[:, :P], out), 1)
        return (out if pos_embed.ndim == 3 else out[0]).contiguous()
