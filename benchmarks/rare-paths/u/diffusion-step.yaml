- label: wrong
  note: Caches the noise scales by the schedule's length and last beta, so a schedule that differs only in its first beta gets stale ones.
  witness: |
    x, t = torch.zeros(1, 1), torch.tensor([1])
    denoise(x, x, t, make_schedule(10, 0.0001, 0.02), x + 1)
    denoise(x, x, t, make_schedule(10, 0.01, 0.02), x + 1)  # expected: tensor([[0.0727]])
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
        b, a = schedule.betas.double(), schedule.alpha_bars.double()
        key = (len(b), float(b[-1]))
        if _last.get('key') != key:
            before = torch.cat([a.new_ones(1), a[:-1]])
            _last.update(key=key, sigma=(b * (1 - before) / (1 - a)).sqrt())
        b, a, sigma = (v[t].reshape(-1, *[1] * (x.ndim - 1)) for v in (b, a, _last['sigma']))
        return ((x - b / (1 - a).sqrt() * guess) / (1 - b).sqrt() + sigma * z).float()
