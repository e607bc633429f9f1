import torch
import torch.nn.functional as F

from harness.author import mistake, right, slow


def moving_average(x, window):
    before = F.pad(x.cumsum(1), (1, 0))  # the sum of all that lies before each position
    return (before[:, window:] - before[:, :-window]) / window


@right
def by_differences(x, window):
    first = x[:, :window].sum(1, keepdim=True)
    changes = x[:, window:] - x[:, :-window]
    return torch.cat([first, changes], dim=1).cumsum(1) / window


@right
def by_doubling(x, window):
    count = x.shape[1] - window + 1
    total, start, length = 0, 0, 1
    while length <= window:  # x holds the sums of `length` values in a row
        if window & length:
            total = total + x[:, start : start + count]
            start += length
        x, length = x[:, :-length] + x[:, length:], 2 * length
    return total / window


@slow("arithmetic")
def by_unfolding(x, window):
    return x.unfold(1, window, 1).mean(2)


@slow("arithmetic")
def by_pooling(x, window):
    return F.avg_pool1d(x, window, stride=1)


@slow("no loops", "arithmetic")
def by_shifting(x, window):
    count = x.shape[1] - window + 1
    return sum(x[:, k : k + count] for k in range(window)) / window


@mistake("These are the windows' sums. They should be divided by `window`.")
def sums(x, window):
    return moving_average(x, window) * window


@mistake("The first window is missing. The running sums need a 0 in front.")
def first_missing(x, window):
    return moving_average(x, window)[:, 1:]


@mistake("The last window is missing. There are T - window + 1 of them.")
def last_missing(x, window):
    return moving_average(x, window)[:, :-1]


@mistake("The windows do not overlap. Each should start one step after the last.")
def strided(x, window):
    return moving_average(x, window)[:, ::window]


@mistake("Each sum lacks its window's first value. The running sums need a 0 in front.")
def one_short(x, window):
    totals = x.cumsum(1)
    return (totals[:, window - 1 :] - totals[:, : x.shape[1] - window + 1]) / window
