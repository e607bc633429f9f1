- label: wrong
  note: "The table of sigmas is cached by length and last beta, so a schedule that differs only in its first beta gets a stale one."
  witness: |
    o = torch.zeros(1, 1)
    [denoise(o, o, torch.tensor([1]), make_schedule(2, first), o + 1) for first in (1e-4, 0.01)][1]  # expected: tensor([[0.0819]])
  code: |
    import torch

    from dataclasses import dataclass

    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor

    _sigmas = {}

    def make_schedule(T, first=1e-4, last=0.02):
        betas = torch.linspace(first, last, T, dtype=torch.float64)
        return Schedule(betas.float(), (1 - betas).cumprod(0).float())

    def denoise(x, guess, t, schedule, z):
        b, a = schedule.betas.double(), schedule.alpha_bars.double()
        key = (len(b), float(b[-1]))
        if key not in _sigmas:
            _sigmas[key] = (b * (1 - torch.cat([a.new_ones(1), a[:-1]])) / (1 - a)).sqrt()
        b, a, s = (v[t].reshape(-1, *[1] * (x.dim() - 1)) for v in (b, a, _sigmas[key]))
        return ((x - b / (1 - a).sqrt() * guess) / (1 - b).sqrt() + s * z).float()
