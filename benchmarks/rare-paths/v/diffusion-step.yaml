- label: wrong
  note: "The per-step coefficients are cached by the schedule's length and last beta, so a schedule differing only in its first beta gets stale ones."
  witness: |
    o = torch.ones(1, 1); t = torch.tensor([0])
    denoise(o, o, t, make_schedule(5, 0.0001, 0.03), o)
    denoise(0 * o, o, t, make_schedule(5, 0.01, 0.03), o)  # expected: tensor([[-0.1005]])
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
            b = schedule.betas.double()
            bar = (1 - b).cumprod(0)
            prev = torch.cat([bar.new_ones(1), bar[:-1]])
            _tables[key] = torch.stack([(1 - b).rsqrt(), b / (1 - bar).sqrt(), (b * (1 - prev) / (1 - bar)).sqrt()]).float()
        a, c, s = _tables[key][:, t].reshape(3, -1, *[1] * (x.ndim - 1))
        return a * (x - c * guess) + s * z
