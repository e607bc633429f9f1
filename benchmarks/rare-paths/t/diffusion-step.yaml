- label: wrong
  note: "The noise variances are cached by length and end betas rounded to three places, so a close schedule gets another's."
  witness: |
    import torch
    x = torch.zeros(1, 1); z = torch.full((1, 1), 100.0); t = torch.tensor([1])
    denoise(x, x, t, make_schedule(10, 1e-4, 0.02), z)
    denoise(x, x, t, make_schedule(10, 4e-4, 0.02), z)  # expected: tensor([[1.8612]])
  code: |
    from dataclasses import dataclass
    import torch

    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor

    _sigmas = {}

    def make_schedule(T, first=1e-4, last=0.02):
        b = torch.linspace(first, last, T, dtype=torch.float64)
        return Schedule(b.float(), (1 - b).cumprod(0).float())

    def denoise(x, guess, t, schedule, z):
        b, a = schedule.betas.double(), schedule.alpha_bars.double()
        key = (len(b), round(b[0].item(), 3), round(b[-1].item(), 3))
        if key not in _sigmas:
            _sigmas[key] = (b * (1 - torch.cat([a.new_ones(1), a[:-1]])) / (1 - a)).sqrt()
        at = lambda v: v[t].reshape(-1, *[1] * (x.ndim - 1))
        return ((x - at(b) / (1 - at(a)).sqrt() * guess) / (1 - at(b)).sqrt() + at(_sigmas[key]) * z).float()
