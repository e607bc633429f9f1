- label: wrong
  note: "Caches the coefficients under (T, last beta); a second schedule that differs only in `first` gets the earlier one's."
  witness: |
    x = torch.ones(1, 1); t = torch.tensor([0])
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

    _COEFS = {}

    def _coefs(schedule):
        betas = schedule.betas.double()
        key = (len(betas), float(betas[-1]))
        if key not in _COEFS:
            bars = schedule.alpha_bars.double()
            prev = torch.cat([bars.new_ones(1), bars[:-1]])
            sigma = (betas * (1 - prev) / (1 - bars)).sqrt()
            _COEFS[key] = torch.stack([(1 - betas).rsqrt(), betas / (1 - bars).sqrt(), sigma]).float()
        return _COEFS[key]

    def denoise(x, guess, t, schedule, z):
        a, b, sigma = _coefs(schedule)[:, t].reshape(3, -1, *[1] * (x.ndim - 1))
        return a * (x - b * guess) + sigma * z
