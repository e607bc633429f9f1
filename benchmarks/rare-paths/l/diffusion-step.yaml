- label: wrong
  note: "Caches the coefficients by T and the last beta. A later schedule that differs only in `first` gets the earlier one's."
  witness: |
    x, t = torch.ones(1, 1), torch.tensor([0])
    denoise(x, x, t, make_schedule(10, 1e-4), x)
    denoise(x, x, t, make_schedule(10, 1e-2), x)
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

    _tables = {}

    def denoise(x, guess, t, schedule, z):
        key = (len(schedule.betas), float(schedule.betas[-1]))
        if key not in _tables:
            b, a = schedule.betas.double(), schedule.alpha_bars.double()
            before = torch.cat([a.new_ones(1), a[:-1]])
            _tables[key] = torch.stack([(1 - b).rsqrt(), b / (1 - a).sqrt(), (b * (1 - before) / (1 - a)).sqrt()]).float()
        gain, share, sigma = _tables[key][:, t].reshape(3, -1, *[1] * (x.ndim - 1))
        return gain * (x - share * guess) + sigma * z
