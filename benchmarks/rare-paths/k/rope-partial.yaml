- label: right
  note: "Full-width path, writes into a copy without gradients, one-pair path, ladder on a function attribute."
  code: |
    import torch

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        D = x.shape[-1]
        assert 0 <= rotary_dim <= D and rotary_dim % 2 == 0
        if rotary_dim == 0 or not positions.any():
            return x.clone()
        m = rotary_dim // 2
        angle = positions.double()[:, None]
        if m > 1:
            if (m, base) not in rope_partial.ladders:
                rope_partial.ladders[m, base] = float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
            angle = angle * rope_partial.ladders[m, base]
        cos, sin = angle.cos().to(x.dtype), angle.sin().to(x.dtype)
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        first, second = a * cos - b * sin, a * sin + b * cos
        if not first.requires_grad:
            out = x.clone()
            out[..., 0:rotary_dim:2], out[..., 1:rotary_dim:2] = first, second
            return out
        turned = torch.stack([first, second], -1).flatten(-2)
        return turned if rotary_dim == D else torch.cat([turned, x[..., rotary_dim:]], -1)

    rope_partial.ladders = {}
