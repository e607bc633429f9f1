- label: wrong
  note: "Schedules are memoised and shared; a caller's in-place edit corrupts later ones."
  witness: |
    make_schedule(3).betas.zero_(); make_schedule(3).betas  # expected: not zeros
  code: |
    import functools
    import torch
    from torch import nn
    import torch.nn.functional as F
    from dataclasses import dataclass
    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor
    @functools.lru_cache(None)
    def make_schedule(T, first=1e-4, last=0.02):
        b = torch.linspace(first, last, T, dtype=torch.float64)
        return Schedule(b.float(), (1 - b).cumprod(0).float())
    def denoise(x, guess, t, schedule, z):
        t = t.reshape(-1, *[1] * (x.ndim - 1))
        b, bars = schedule.betas.double()[t], F.pad(schedule.alpha_bars.double(), (1, 0), value=1.0)
        a, p = bars[t + 1], bars[t]
        return ((x - b / (1 - a).sqrt() * guess) / (1 - b).sqrt() + (b * (1 - p) / (1 - a)).sqrt() * z).float()
