- label: wrong
  note: "The cached angles always grow from position 128 and not from their current length, so the second growth at one width repeats positions."
  witness: |
    import torch
    x = torch.ones(1, 300, 2); apply_rope(x[:, :200], x[:, :200])
    apply_rope(x, x)[0][0, -1]  # expected: tensor([-0.331628, -1.374781])
  code: |
    import torch

    START = 128
    ANGLES = {}

    def angles(first, count, D):
        return torch.arange(first, first + count).double()[:, None] * 10000.0 ** (-torch.arange(0, D, 2).double() / D)

    def apply_rope(q, k):
        S, D = q.shape[1:]
        if D not in ANGLES:
            ANGLES[D] = angles(0, START, D)
        if S > len(ANGLES[D]):
            ANGLES[D] = torch.cat([ANGLES[D], angles(START, S - len(ANGLES[D]), D)])
        cos, sin = ANGLES[D][:S].cos().float(), ANGLES[D][:S].sin().float()

        def turn(x):
            a, b = x[..., ::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

        return turn(q), turn(k)
