- label: wrong
  note: "Coefficients are cached by T and the last beta, so a later schedule that differs only in its first beta reuses the old ones."
  witness: |
    x, t = torch.ones(1, 1), torch.tensor([0])
    denoise(x, x, t, make_schedule(2, 0.0001, 0.03), x)
    denoise(x, x, t, make_schedule(2, 0.01, 0.03), x)  # expected: [[0.904534]]
  code: |
    import torch

    from dataclasses import dataclass

    COEFFICIENTS = {}

    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor

    def make_schedule(T, first=1e-4, last=0.02):
        betas = torch.linspace(first, last, T, dtype=torch.float64)
        return Schedule(betas.float(), (1 - betas).cumprod(0).float())

    def denoise(x, guess, t, schedule, z):
        key = len(schedule.betas), schedule.betas[-1].item()
        if key not in COEFFICIENTS:
            b, a = schedule.betas.double(), schedule.alpha_bars.double()
            before = torch.cat([a.new_ones(1), a[:-1]])
            COEFFICIENTS[key] = (1 - b).rsqrt(), b / (1 - a).sqrt(), (b * (1 - before) / (1 - a)).sqrt()
        gain, step, sigma = (c[t].float().view(-1, *[1] * (x.ndim - 1)) for c in COEFFICIENTS[key])
        return gain * (x - step * guess) + sigma * z
