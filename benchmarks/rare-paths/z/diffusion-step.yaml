- label: wrong
  note: "The step's coefficients are cached by the schedule's length and last beta, so a later schedule that differs only in first gets stale ones."
  witness: |
    import torch
    o = torch.ones(1, 1); t = torch.tensor([1])
    denoise(o, o, t, make_schedule(2, 0.0001, 0.02), o)
    denoise(o, o, t, make_schedule(2, 0.01, 0.02), o)  # expected: tensor([[0.975043]])
  code: |
    from dataclasses import dataclass
    import torch

    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor

    TABLES = {}

    def make_schedule(T, first=1e-4, last=0.02):
        betas = torch.linspace(first, last, T, dtype=torch.float64)
        return Schedule(betas.float(), (1 - betas).cumprod(0).float())

    def denoise(x, guess, t, schedule, z):
        key = (len(schedule.betas), float(schedule.betas[-1]))
        if key not in TABLES:
            b, bar = schedule.betas.double(), schedule.alpha_bars.double()
            before = torch.cat([bar.new_ones(1), bar[:-1]])
            TABLES[key] = torch.stack([(1 - b).rsqrt(), b / (1 - bar).sqrt(), (b * (1 - before) / (1 - bar)).sqrt()]).float()
        gain, mix, sigma = TABLES[key][:, t].reshape(3, -1, *[1] * (x.ndim - 1))
        return gain * (x - mix * guess) + sigma * z
