- label: wrong
  note: "The batch is taken to share one step when its first and last t agree, so the examples between them get the wrong coefficients."
  witness: |
    import torch
    denoise(torch.ones(3, 1), torch.ones(3, 1), torch.tensor([0, 900, 0]), make_schedule(1000), torch.ones(3, 1))  # right: tensor([[0.9901], [1.1252], [0.9901]])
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

    def denoise(x, guess, t, schedule, z):
        if t[0] == t[-1]:  # a sampling loop: look the step up once
            t = t[:1]
        shape = (-1,) + (1,) * (x.dim() - 1)
        bars = schedule.alpha_bars
        beta, bar = schedule.betas[t].view(shape), bars[t].view(shape)
        before = torch.cat([bars.new_ones(1), bars])[t].view(shape)
        sigma = (beta * (1 - before) / (1 - bar)).sqrt()
        return (x - beta / (1 - bar).sqrt() * guess) / (1 - beta).sqrt() + sigma * z
