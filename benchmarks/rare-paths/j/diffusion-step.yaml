- label: wrong
  note: "Coefficients are cached by T and the last beta, so a second schedule that differs only in first gets the old ones."
  witness: |
    x, t = torch.ones(1, 1), torch.tensor([1])
    denoise(x, x, t, make_schedule(5, 0.0001, 0.02), x)
    denoise(x, x, t, make_schedule(5, 0.01, 0.02), x)
  code: |
    from dataclasses import dataclass
    import torch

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
            betas, bars = schedule.betas.double(), schedule.alpha_bars.double()
            before = torch.cat([bars.new_ones(1), bars[:-1]])
            sigma = (betas * (1 - before) / (1 - bars)).sqrt()
            _tables[key] = torch.stack([(1 - betas).rsqrt(), betas / (1 - bars).sqrt(), sigma]).float()
        a, b, sigma = _tables[key][:, t].reshape(3, -1, *[1] * (x.dim() - 1))
        return a * (x - b * guess) + sigma * z
