- label: wrong
  note: "It resizes by a float scale factor, whose product is floored one short for a few pairs of sizes, such as 11 to 15."
  witness: |
    interpolate_pos_embed(torch.ones(11, 1), (11, 1), (15, 1)).shape  # expected: torch.Size([15, 1])
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("bad shape or size")
        table = pos_embed[0] if pos_embed.ndim == 3 else pos_embed
        grid = table[P:].T.reshape(1, -1, h, w)
        grid = F.interpolate(grid, scale_factor=(H / h, W / w), recompute_scale_factor=True, mode=mode)
        out = torch.cat([table[:P], grid[0].flatten(1).T])
        return out[None] if pos_embed.ndim == 3 else out
