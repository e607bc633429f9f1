- label: wrong
  note: "A 1 x 1 target is made by averaging all patches in every mode, though only area does that."
  witness: |
    interpolate_pos_embed(torch.tensor([[0.], [9.], [0.]]), (1, 3), (1, 1), 0, 'bilinear')  # expected: tensor([[9.]])
  code: |
    import torch
    import torch.nn.functional as F


    def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
        (h, w), (H, W), P = src_size, tgt_size, num_prefix_tokens
        if pos_embed.ndim not in (2, 3) or min(h, w, H, W) <= 0 or pos_embed.shape[-2] != P + h * w:
            raise ValueError("the table does not fit the sizes")
        table = pos_embed if pos_embed.ndim == 3 else pos_embed[None]
        if H == W == 1:
            patches = table[:, P:].mean(1, keepdim=True)
        else:
            image = table[:, P:].transpose(1, 2).unflatten(2, (h, w))
            patches = F.interpolate(image, size=(H, W), mode=mode).flatten(2).transpose(1, 2)
        out = torch.cat([table[:, :P], patches], 1)
        return out if pos_embed.ndim == 3 else out[0]
