- label: wrong
  note: "The coefficients are cached by the schedule's length and last beta, so a schedule that differs only in its first beta gets another's."
  witness: |
    o, t = torch.ones(1, 1), torch.tensor([0])
    denoise(0 * o, o, t, make_schedule(10), o)
    denoise(0 * o, o, t, make_schedule(10, 0.01), o)  # expected: tensor([[-0.1005]])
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
            b = schedule.betas.double()
            bar = (1 - b).cumprod(0)
            before = torch.cat([bar.new_ones(1), bar[:-1]])
            _tables[key] = torch.stack([(1 - b).rsqrt(), b / (1 - bar).sqrt(), (b * (1 - before) / (1 - bar)).sqrt()]).float()
        a, c, sigma = _tables[key][:, t].reshape(3, -1, *[1] * (x.ndim - 1))
        return a * (x - c * guess) + sigma * z
