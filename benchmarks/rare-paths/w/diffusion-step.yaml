- label: wrong
  note: "The step's coefficients are cached by T and the first beta, so a schedule that differs only in its last beta gets stale ones."
  witness: |
    zero, one, t = torch.zeros(1, 1), torch.ones(1, 1), torch.tensor([9])
    denoise(zero, one, t, make_schedule(10, last=0.01), zero)
    denoise(zero, one, t, make_schedule(10, last=0.05), zero)  # expected: tensor([[-0.1081]])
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
    _last = {}

    def denoise(x, guess, t, schedule, z):
        key = (len(schedule.betas), float(schedule.betas[0]))
        if key not in _last:
            b, a = schedule.betas.double(), schedule.alpha_bars.double()
            before = torch.cat([a.new_ones(1), a[:-1]])
            _last.clear()
            _last[key] = ((1 - b).rsqrt(), b / (1 - a).sqrt(), (b * (1 - before) / (1 - a)).sqrt())
        gain, c, sigma = (v[t].float().reshape(-1, *[1] * (x.dim() - 1)) for v in _last[key])
        return gain * (x - c * guess) + sigma * z
