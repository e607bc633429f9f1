import torch

from harness.author import mistake, right, slow


def segment_means(x, segments, K):
    sums = x.new_zeros(K, x.shape[1]).index_add(0, segments, x)
    counts = segments.bincount(minlength=K)
    return sums / counts.clamp(min=1)[:, None]


@right
def by_scatter_reduce(x, segments, K):
    index = segments[:, None].repeat(1, x.shape[1])
    return x.new_zeros(K, x.shape[1]).scatter_reduce(0, index, x, "mean", include_self=False)


@right
def by_sorting(x, segments, K):
    ordered, order = segments.sort()
    totals = torch.nn.functional.pad(x[order].double().cumsum(0), (0, 0, 1, 0))
    ends = torch.searchsorted(ordered, torch.arange(K + 1, device=x.device))
    return (totals[ends].diff(dim=0) / ends.diff().clamp(min=1)[:, None]).float()


@slow("no loops")
def segment_by_segment(x, segments, K):
    chosen = (x[segments == k] for k in range(K))
    return torch.stack([rows.sum(0) / max(len(rows), 1) for rows in chosen])


@slow("memory")
def by_one_hot(x, segments, K):
    belongs = (segments == torch.arange(K, device=x.device)[:, None]).to(x.dtype)
    return belongs @ x / belongs.sum(1, keepdim=True).clamp(min=1)


def add_up(x, segments, K):
    return x.new_zeros(K, x.shape[1]).index_add(0, segments, x)


@mistake("These are the sums. Each should be divided by its segment's number of rows.")
def sums(x, segments, K):
    return add_up(x, segments, K)


@mistake("Each sum is divided by the number of all the rows, and not by its own segment's.")
def over_all_rows(x, segments, K):
    return add_up(x, segments, K) / len(x)


@mistake("An empty segment gives NaN, from 0 / 0. It should give zeros.")
def empty_is_nan(x, segments, K):
    return add_up(x, segments, K) / segments.bincount(minlength=K)[:, None]


@mistake("Each divisor is 1 too large. Only an empty segment's should be changed.")
def one_more(x, segments, K):
    return add_up(x, segments, K) / (segments.bincount(minlength=K)[:, None] + 1)


@mistake("Only one row of each segment is added. `sums[segments] += x` drops repeated indices.")
def repeats_dropped(x, segments, K):
    sums = x.new_zeros(K, x.shape[1])
    sums[segments] += x
    return sums / segments.bincount(minlength=K).clamp(min=1)[:, None]
