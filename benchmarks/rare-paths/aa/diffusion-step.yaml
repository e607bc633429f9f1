- label: wrong
  note: "denoise caches its coefficients by the schedule's length and last beta, so a second schedule that differs only in `first` gets the old ones."
  witness: |
    import torch
    x, t = torch.ones(1, 1), torch.tensor([0])
    denoise(x, x, t, make_schedule(10, 0.0001, 0.02), x)
    denoise(x, x, t, make_schedule(10, 0.01, 0.02), x).item()  # right: 0.90453
  code: |
    import torch

    from dataclasses import dataclass

    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor

    def make_schedule(T, first=1e-4, last=0.02):
        betas = torch.linspace(first, last, T, dtype=torch.float64)
        return Schedule(betas.float(), (1 - betas).cumprod(0).float())

    _coefficients = {}

    def denoise(x, guess, t, schedule, z):
        key = (len(schedule.betas), float(schedule.betas[-1]))
        if key not in _coefficients:
            b, bar = schedule.betas.double(), schedule.alpha_bars.double()
            before = torch.cat([bar.new_ones(1), bar[:-1]])
            _coefficients[key] = torch.stack([(1 - b).rsqrt(), b / (1 - bar).sqrt(), (b * (1 - before) / (1 - bar)).sqrt()]).float()
        a, c, sigma = _coefficients[key][:, t].reshape(3, -1, *[1] * (x.ndim - 1))
        return a * (x - c * guess) + sigma * z
