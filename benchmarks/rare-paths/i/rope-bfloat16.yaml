- label: wrong
  note: "Takes positions whose ends are S - 1 apart for a consecutive run, whatever lies between."
  witness: |
    rope_bfloat16(torch.ones(4, 2, dtype=torch.bfloat16), torch.tensor([0, 2, 1, 3]))
  code: |
    import torch

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def turn(x, angles):
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def rope_bfloat16(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        if positions[-1] - positions[0] == S - 1:  # one unbroken chunk
            positions = positions[0].double() + torch.arange(S)
        angles = positions.double()[:, None] * ladder(D // 2, base)
        return turn(x.float(), angles).bfloat16()
