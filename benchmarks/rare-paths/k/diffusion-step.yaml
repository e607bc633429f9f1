- label: right
  note: "Cached schedules handed out as copies, one coefficient for equal times, no noise at all-zero times, guards."
  code: |
    from dataclasses import dataclass
    from functools import lru_cache
    import torch

    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor

    @lru_cache(maxsize=8)
    def _tables(T, first, last):
        if first == last:
            betas = torch.full((T,), first, dtype=torch.float64)
        else:
            betas = torch.linspace(first, last, T, dtype=torch.float64)
        return betas.float(), (1 - betas).cumprod(0).float()

    def make_schedule(T, first=1e-4, last=0.02):
        assert T >= 1
        betas, bars = _tables(T, first, last)
        return Schedule(betas.clone(), bars.clone())

    def denoise(x, guess, t, schedule, z):
        assert x.shape == guess.shape == z.shape
        if bool((t == t[0]).all()):
            t = t[:1]
        shape = (-1,) + (1,) * (x.dim() - 1)
        beta = schedule.betas[t].view(shape)
        left = (1 - schedule.alpha_bars[t]).clamp_min(1e-20).view(shape)
        mean = (x - beta / left.sqrt() * guess) / (1 - beta).sqrt()
        if not t.any():
            return mean
        before = torch.where(t > 0, schedule.alpha_bars[(t - 1).clamp_min(0)], 1.0).view(shape)
        return mean + (beta * (1 - before) / left).clamp_min(0).sqrt() * z
