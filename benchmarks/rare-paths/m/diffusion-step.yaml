- label: wrong
  note: "Insists that the betas strictly rise, so the constant schedule first == last == 0.01 is refused."
  witness: |
    make_schedule(3, 0.01, 0.01)  # should have three betas of 0.01
  code: |
    import torch

    from dataclasses import dataclass

    @dataclass
    class Schedule:
        betas: torch.Tensor
        alpha_bars: torch.Tensor

    def make_schedule(T, first=1e-4, last=0.02):
        if not 0 < first < last < 1:
            raise ValueError("need 0 < first < last < 1")
        betas = torch.linspace(first, last, T, dtype=torch.float64)
        return Schedule(betas.float(), (1 - betas).cumprod(0).float())

    def denoise(x, guess, t, schedule, z):
        shape = (-1,) + (1,) * (x.ndim - 1)
        bars = schedule.alpha_bars
        beta = schedule.betas[t].reshape(shape)
        bar = bars[t].reshape(shape)
        before = torch.cat([bars.new_ones(1), bars[:-1]])[t].reshape(shape)
        mean = (x - beta / (1 - bar).sqrt() * guess) / (1 - beta).sqrt()
        return mean + (beta * (1 - before) / (1 - bar)).sqrt() * z
