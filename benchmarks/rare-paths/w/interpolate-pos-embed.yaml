- label: wrong
  note: "Area mode is replaced by nearest when both sides grow, which is right only for whole ratios."
  witness: |
    interpolate_pos_embed(torch.tensor([[0.], [4.]]), (1, 2), (2, 3), 0, 'area').flatten()  # expected: tensor([0., 2., 4., 0., 2., 4.])
  code: |
    import torch
    import torch.nn.functional as F

    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.dim() not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("bad table or sizes")
        table = pos_embed if pos_embed.dim() == 3 else pos_embed[None]
        if mode == "area" and H > h and W > w:
            mode = "nearest"  # nothing to average when enlarging
        grid = table[:, P:].unflatten(1, (h, w)).permute(0, 3, 1, 2).contiguous()
        grid = F.interpolate(grid, size=(H, W), mode=mode)
        out = torch.cat([table[:, :P], grid.flatten(2).transpose(1, 2)], 1)
        return out if pos_embed.dim() == 3 else out[0]
