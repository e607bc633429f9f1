from dataclasses import dataclass

import torch

from harness.author import mistake, right


@dataclass
class Schedule:
    betas: torch.Tensor
    alpha_bars: torch.Tensor


def make_schedule(T, first=1e-4, last=0.02):
    betas = torch.linspace(first, last, T)
    return Schedule(betas, torch.cumprod(1 - betas, 0))


def denoise(x, guess, t, schedule, z):
    t = t.reshape(-1, *[1] * (x.dim() - 1))
    beta, alpha_bar = schedule.betas[t], schedule.alpha_bars[t]
    earlier = torch.where(t > 0, schedule.alpha_bars[t - 1], 1)
    mean = (x - beta / (1 - alpha_bar).sqrt() * guess) / (1 - beta).sqrt()
    return mean + (beta * (1 - earlier) / (1 - alpha_bar)).sqrt() * z


@right
def by_logs_in_float64(T, first=1e-4, last=0.02):
    betas = first + (last - first) * torch.arange(T, dtype=torch.float64) / (T - 1)
    return Schedule(betas.float(), torch.log1p(-betas).cumsum(0).exp().float())


@right
class ThroughTheCleanImage:
    def denoise(x, guess, t, schedule, z):
        beta, alpha_bar, earlier = _look_up(x, t, schedule)
        clean = (x - (1 - alpha_bar).sqrt() * guess) / alpha_bar.sqrt()
        mean = earlier.sqrt() * beta * clean + (1 - beta).sqrt() * (1 - earlier) * x
        return mean / (1 - alpha_bar) + _deviation(beta, alpha_bar, earlier) * z


@mistake("alpha_bars is 1 minus the running sum of the betas. It should be a running product.")
def summed(T, first=1e-4, last=0.02):
    betas = torch.linspace(first, last, T)
    return Schedule(betas, 1 - betas.cumsum(0))


@mistake("alpha_bars starts at 1, a step late. Its element t should include step t.")
def a_step_late(T, first=1e-4, last=0.02):
    schedule = make_schedule(T, first, last)
    return Schedule(schedule.betas, schedule.alpha_bars / (1 - schedule.betas))


@mistake(
    "At t = 0, index −1 takes the last alpha_bar, and so noise is added. It should be 1 there."
)
class WrappingRound:
    def denoise(x, guess, t, schedule, z):
        beta, alpha_bar, _ = _look_up(x, t, schedule)
        earlier = schedule.alpha_bars[t - 1].view_as(beta)
        return denoise(x, guess, t, schedule, 0 * z) + _deviation(beta, alpha_bar, earlier) * z


@mistake("z is scaled by the variance. It should be scaled by its square root.")
class VarianceForDeviation:
    def denoise(x, guess, t, schedule, z):
        return denoise(x, guess, t, schedule, _deviation(*_look_up(x, t, schedule)) * z)


@mistake("The noise has variance β. This problem asks for β times the ratio that the page gives.")
class BetaAsVariance:
    def denoise(x, guess, t, schedule, z):
        beta, _, earlier = _look_up(x, t, schedule)
        return denoise(x, guess, t, schedule, 0 * z) + (earlier < 1) * beta.sqrt() * z


@mistake("Every example uses the first one's t. Each has its own.")
class OneStepForAll:
    def denoise(x, guess, t, schedule, z):
        return denoise(x, guess, t[:1].expand_as(t), schedule, z)


def _look_up(x, t, schedule):
    earlier = torch.nn.functional.pad(schedule.alpha_bars, (1, 0), value=1)
    shape = (-1, *[1] * (x.dim() - 1))
    return [each[t].view(shape) for each in (schedule.betas, schedule.alpha_bars, earlier)]


def _deviation(beta, alpha_bar, earlier):
    return (beta * (1 - earlier) / (1 - alpha_bar)).sqrt()
