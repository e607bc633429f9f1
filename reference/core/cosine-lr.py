import math

from harness.author import mistake, right


def cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    if step < warmup_steps:
        return max_lr * step / warmup_steps
    if step >= total_steps:
        return min_lr
    progress = (step - warmup_steps) / (total_steps - warmup_steps)
    return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * progress)) / 2


@right
def by_half_angle(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    if step < warmup_steps:
        return step * (max_lr / warmup_steps)
    left = max(total_steps - step, 0) / max(total_steps - warmup_steps, 1)
    share = math.sin(math.pi * left / 2) ** 2
    return share * max_lr + (1 - share) * min_lr


@right
def in_float32(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    import torch

    at = torch.tensor(float(step))
    wave = torch.cos(math.pi * (at - warmup_steps) / (total_steps - warmup_steps))
    later = torch.where(at < total_steps, min_lr + 0.5 * (max_lr - min_lr) * (1 + wave), min_lr)
    return torch.where(at < warmup_steps, max_lr * at / warmup_steps, later).item()


@mistake("The warm-up is one step ahead: it uses step + 1. At step 0 the rate should be 0.")
def counts_from_one(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    if step < warmup_steps:
        return max_lr * (step + 1) / warmup_steps
    return cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr)


@mistake("The warm-up starts from min_lr, as some schedules do. In this problem it starts from 0.")
def warms_from_minimum(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    if step < warmup_steps:
        return min_lr + (max_lr - min_lr) * step / warmup_steps
    return cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr)


@mistake("The cosine runs over step/T. It should start when the warm-up ends: (step − W)/(T − W).")
def progress_from_zero(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    warmup_steps = warmup_steps if step < warmup_steps else 0
    return cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr)


@mistake("The progress is divided by T. The decay lasts only T − W steps.")
def decay_too_long(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    end = total_steps + warmup_steps if step < total_steps else total_steps
    return cosine_lr_schedule(step, end, warmup_steps, max_lr, min_lr)


@mistake("The cosine goes on past total_steps, so the rate rises again. It should stay at min_lr.")
def never_ends(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    if step < warmup_steps:
        return max_lr * step / warmup_steps
    progress = (step - warmup_steps) / max(total_steps - warmup_steps, 1)
    return min_lr + (max_lr - min_lr) * (1 + math.cos(math.pi * progress)) / 2


@mistake("The wave's height is max_lr, so it starts too high. It should be max_lr − min_lr.")
def wave_too_tall(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    peak = max_lr if step < warmup_steps else max_lr + min_lr
    return cosine_lr_schedule(step, total_steps, warmup_steps, peak, min_lr)


@mistake("The wave heads for 0 and is cut off at min_lr. It should be scaled to end at min_lr.")
def cut_off(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    rate = cosine_lr_schedule(step, total_steps, warmup_steps, max_lr)
    return rate if step < warmup_steps else max(rate, min_lr)


@mistake("When step, warmup_steps and total_steps are all equal, the rate should be min_lr.")
def peak_at_the_end(step, total_steps, warmup_steps, max_lr, min_lr=0.0):
    if step == warmup_steps:
        return max_lr
    return cosine_lr_schedule(step, total_steps, warmup_steps, max_lr, min_lr)
