- label: wrong
  note: "denoise caches its coefficients by T and the last beta, so a later schedule that differs only in first gets stale ones."
  witness: |
    x = torch.ones(1, 1); t = torch.tensor([0])
    denoise(x, x, t, make_schedule(5, 0.0001, 0.02), x)
    denoise(x, x, t, make_schedule(5, 0.01, 0.02), x)  # expected: tensor([[0.9045]])
  code: |
    from dataclasses import dataclass
    import torch


    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor


    _TABLES = {}


    def make_schedule(T, first=1e-4, last=0.02):
        betas = torch.linspace(first, last, T, dtype=torch.float64)
        return Schedule(betas.float(), (1 - betas).cumprod(0).float())


    def denoise(x, guess, t, schedule, z):
        key = (len(schedule.betas), float(schedule.betas[-1]))
        if key not in _TABLES:
            b, bar = schedule.betas.double(), schedule.alpha_bars.double()
            before = torch.cat([bar.new_ones(1), bar[:-1]])
            _TABLES[key] = torch.stack([(1 - b).rsqrt(), b / (1 - bar).sqrt(), (b * (1 - before) / (1 - bar)).sqrt()]).float()
        gain, share, sigma = _TABLES[key][:, t].reshape(3, -1, *[1] * (x.ndim - 1))
        return gain * (x - share * guess) + sigma * z
