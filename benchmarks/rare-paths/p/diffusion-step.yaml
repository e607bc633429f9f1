- label: wrong
  note: The noise scales are cached by the schedule's length and last beta, so a schedule that differs only in first gets stale ones.
  witness: |
    o = torch.ones(1, 1); t = torch.tensor([1])
    denoise(o, o, t, make_schedule(5, 0.0001, 0.02), o)
    denoise(0 * o, 0 * o, t, make_schedule(5, 0.01, 0.02), o)  # expected: tensor([[0.0747]])
  code: |
    import torch
    import torch.nn.functional as F
    from dataclasses import dataclass
    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor
    def make_schedule(T, first=1e-4, last=0.02):
        b = torch.linspace(first, last, T, dtype=torch.float64)
        return Schedule(b.float(), (1 - b).cumprod(0).float())
    _sigmas = {}
    def denoise(x, guess, t, schedule, z):
        b = schedule.betas.double()
        ab = (1 - b).cumprod(0)
        key = (len(b), float(b[-1]))
        if key not in _sigmas:
            _sigmas[key] = (b * (1 - F.pad(ab[:-1], (1, 0), value=1.0)) / (1 - ab)).sqrt()
        at = lambda v: v[t].float().view(-1, *[1] * (x.ndim - 1))
        return (x - at(b / (1 - ab).sqrt()) * guess) / at((1 - b).sqrt()) + at(_sigmas[key]) * z
