- label: wrong
  note: "Skips the rotation when the first and last positions are both 0, as with right padding or a packed sequence that has just restarted."
  witness: |
    import torch
    rope_partial(torch.ones(4, 4), torch.tensor([0, 1, 2, 0]), 2)
  code: |
    import torch

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if positions[0] == positions[-1] == 0:  # position 0 does not turn
            return x.clone()
        omega = base ** (-torch.arange(0, rotary_dim, 2, dtype=torch.float64) / rotary_dim)
        angles = positions.double()[:, None] * omega
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
