- label: right
  note: "Python floats, one step and one example at a time."
  code: |
    import math
    from dataclasses import dataclass

    import torch


    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor


    def make_schedule(T, first=1e-4, last=0.02):
        betas, bars = [], []
        left = 1.0
        for i in range(T):
            beta = first + (last - first) * i / (T - 1)
            left *= 1 - beta
            betas.append(beta)
            bars.append(left)
        return Schedule(torch.tensor(betas), torch.tensor(bars))


    def denoise(x, guess, t, schedule, z):
        out = torch.zeros_like(x)
        for i in range(len(x)):
            step = int(t[i])
            beta = schedule.betas[step].item()
            bar = schedule.alpha_bars[step].item()
            before = schedule.alpha_bars[step - 1].item() if step > 0 else 1.0
            sigma = math.sqrt(beta * (1 - before) / (1 - bar))
            out[i] = (x[i] - beta / math.sqrt(1 - bar) * guess[i]) / math.sqrt(1 - beta) + sigma * z[i]
        return out
- label: right
  note: "linspace, cumprod and broadcast coefficients."
  code: |
    from dataclasses import dataclass

    import torch


    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor


    def make_schedule(T, first=1e-4, last=0.02):
        betas = torch.linspace(first, last, T)
        return Schedule(betas, torch.cumprod(1 - betas, dim=0))


    def denoise(x, guess, t, schedule, z):
        shape = (-1,) + (1,) * (x.dim() - 1)
        beta = schedule.betas[t].view(shape)
        bar = schedule.alpha_bars[t].view(shape)
        before = torch.cat([torch.ones(1), schedule.alpha_bars])[t].view(shape)
        mean = (x - beta / (1 - bar).sqrt() * guess) / (1 - beta).sqrt()
        sigma = (beta * (1 - before) / (1 - bar)).sqrt()
        return mean + sigma * z
- label: right
  note: "A frozen dataclass; float64 logs, and a table of three coefficients applied by einsum."
  code: |
    from dataclasses import dataclass

    import torch


    @dataclass(frozen=True)
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor


    def make_schedule(T, first=1e-4, last=0.02):
        betas = first + (last - first) * torch.arange(T, dtype=torch.float64) / (T - 1)
        return Schedule(betas=betas.float(), alpha_bars=torch.log1p(-betas).cumsum(0).exp().float())


    def denoise(x, guess, t, schedule, z):
        betas = schedule.betas.double()
        noise = -torch.expm1(torch.log1p(-betas).cumsum(0))
        earlier = torch.nn.functional.pad(noise[:-1], (1, 0))
        gain = (1 - betas).rsqrt()
        table = torch.stack([gain, -gain * betas * noise.rsqrt(), (betas * earlier / noise).sqrt()])
        return torch.einsum("kb,kb...->b...", table[:, t], torch.stack([x, guess, z]).double()).float()
- label: wrong
  note: "Common: index t - 1 wraps round at step 0."
  code: |
    from dataclasses import dataclass

    import torch


    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor


    def make_schedule(T, first=1e-4, last=0.02):
        betas = torch.linspace(first, last, T)
        return Schedule(betas, torch.cumprod(1 - betas, dim=0))


    def denoise(x, guess, t, schedule, z):
        shape = (-1,) + (1,) * (x.dim() - 1)
        beta = schedule.betas[t].view(shape)
        bar = schedule.alpha_bars[t].view(shape)
        before = schedule.alpha_bars[t - 1].view(shape)
        mean = (x - beta / (1 - bar).sqrt() * guess) / (1 - beta).sqrt()
        sigma = (beta * (1 - before) / (1 - bar)).sqrt()
        return mean + sigma * z
- label: wrong
  note: "Common: scales the noise by the variance."
  code: |
    from dataclasses import dataclass

    import torch


    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor


    def make_schedule(T, first=1e-4, last=0.02):
        betas = torch.linspace(first, last, T)
        return Schedule(betas, torch.cumprod(1 - betas, dim=0))


    def denoise(x, guess, t, schedule, z):
        shape = (-1,) + (1,) * (x.dim() - 1)
        beta = schedule.betas[t].view(shape)
        bar = schedule.alpha_bars[t].view(shape)
        before = torch.cat([torch.ones(1), schedule.alpha_bars])[t].view(shape)
        mean = (x - beta / (1 - bar).sqrt() * guess) / (1 - beta).sqrt()
        sigma = beta * (1 - before) / (1 - bar)
        return mean + sigma * z
- label: wrong
  note: "Subtle: the coefficients broadcast only for inputs of two axes."
  code: |
    from dataclasses import dataclass

    import torch


    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor


    def make_schedule(T, first=1e-4, last=0.02):
        betas = torch.linspace(first, last, T)
        return Schedule(betas, torch.cumprod(1 - betas, dim=0))


    def denoise(x, guess, t, schedule, z):
        shape = (-1, 1)
        beta = schedule.betas[t].view(shape)
        bar = schedule.alpha_bars[t].view(shape)
        before = torch.cat([torch.ones(1), schedule.alpha_bars])[t].view(shape)
        mean = (x - beta / (1 - bar).sqrt() * guess) / (1 - beta).sqrt()
        sigma = (beta * (1 - before) / (1 - bar)).sqrt()
        return mean + sigma * z
- label: wrong
  note: "Subtle: the first example's step decides whether the whole batch gets noise."
  code: |
    from dataclasses import dataclass

    import torch


    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor


    def make_schedule(T, first=1e-4, last=0.02):
        betas = torch.linspace(first, last, T)
        return Schedule(betas, torch.cumprod(1 - betas, dim=0))


    def denoise(x, guess, t, schedule, z):
        shape = (-1,) + (1,) * (x.dim() - 1)
        beta = schedule.betas[t].view(shape)
        bar = schedule.alpha_bars[t].view(shape)
        before = torch.cat([torch.ones(1), schedule.alpha_bars])[t].view(shape)
        mean = (x - beta / (1 - bar).sqrt() * guess) / (1 - beta).sqrt()
        if t[0] == 0:
            return mean
        sigma = (beta * (1 - before) / (1 - bar)).sqrt()
        return mean + sigma * z
