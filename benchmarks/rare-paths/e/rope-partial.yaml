- label: wrong
  note: "Turns rotary_dim into a share of D and back with int; loses a pair at the few sizes where that rounds down, such as 30 of 44."
  witness: |
    rope_partial(torch.ones(1, 44), torch.tensor([100]), 30)
  code: |
    import torch


    def _rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        share = rotary_dim / x.shape[-1]
        m = max(1, int(x.shape[-1] * share) // 2)
        angles = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        turned = _rotate(x[..., :2 * m], angles.cos().float(), angles.sin().float())
        return torch.cat([turned, x[..., 2 * m:]], -1)
