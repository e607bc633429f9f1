- label: wrong
  note: Caches the posterior deviations by T and last beta, forgetting first.
  witness: |
    x=torch.ones(1,1); t=torch.tensor([1]); denoise(x,x,t,make_schedule(5),x); denoise(x,x,t,make_schedule(5,.01),x)
  code: |
    import torch

    from dataclasses import dataclass
    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor
    def make_schedule(T, first=1e-4, last=0.02):
        b = torch.linspace(first, last, T, dtype=torch.float64)
        return Schedule(b.float(), (1 - b).cumprod(0).float())
    SIGMAS = {}
    def denoise(x, guess, t, schedule, z):
        b, a = schedule.betas, schedule.alpha_bars
        key = len(b), float(b[-1])
        if key not in SIGMAS:
            SIGMAS[key] = (b * (1 - torch.cat([a.new_ones(1), a[:-1]])) / (1 - a)).sqrt()
        at = lambda v: v[t].reshape(-1, *[1] * (x.ndim - 1))
        return (x - at(b / (1 - a).sqrt()) * guess) / at((1 - b).sqrt()) + at(SIGMAS[key]) * z
