- label: right
  note: "Cached schedules handed out as copies, and paths for the last step and a shared step."
  code: |
    import dataclasses
    import functools
    import torch

    @dataclasses.dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor

    @functools.lru_cache(maxsize=8)
    def _tables(T, first, last):
        if first == last:
            betas = torch.full((T,), first, dtype=torch.float64)
        else:
            betas = torch.linspace(first, last, T, dtype=torch.float64)
        return betas.float(), (1 - betas).cumprod(0).float()

    def make_schedule(T, first=1e-4, last=0.02):
        betas, bars = _tables(T, first, last)
        return Schedule(betas.clone(), bars.clone())

    def denoise(x, guess, t, schedule, z):
        if (t == t[0]).all():
            t = t[:1]
        t = t.reshape((-1,) + (1,) * (x.ndim - 1))
        beta, bar = schedule.betas[t].double(), schedule.alpha_bars[t].double()
        lost = (1 - bar).clamp_min(1e-20)
        mean = (x - beta / lost.sqrt() * guess) / (1 - beta).sqrt()
        if not t.any():
            return mean.float()
        before = torch.where(t > 0, schedule.alpha_bars[(t - 1).clamp_min(0)].double(), 1.0)
        return (mean + (beta * (1 - before) / lost).sqrt() * z).float()
