import math

import torch

from harness.author import mistake, right


def flash_attention(Q, K, V, block_size=32):
    # For each query: its largest score so far, and two sums of exp(score - peak).
    peak, total, weighted = Q.new_tensor(-math.inf), 0, 0
    # A GPU kernel cuts up the queries too, and gives each block of them to its own threads.
    for keys, values in zip(K.split(block_size, dim=1), V.split(block_size, dim=1), strict=True):
        scores = Q @ keys.transpose(-2, -1) / math.sqrt(Q.shape[-1])
        new_peak = torch.maximum(peak, scores.amax(dim=-1, keepdim=True))
        shrink = torch.exp(peak - new_peak)  # moves the earlier sums onto the new peak
        weights = torch.exp(scores - new_peak)
        total = shrink * total + weights.sum(dim=-1, keepdim=True)
        weighted = shrink * weighted + weights @ values
        peak = new_peak
    return weighted / total


@right
def by_tiles_normalised_at_each_step(Q, K, V, block_size=32):
    rows = []
    for queries in Q.split(block_size, dim=1):
        log_total, out = Q.new_tensor(-math.inf), 0
        for scores, values in _blocks(queries, K, V, block_size):
            new = torch.logaddexp(log_total, scores.logsumexp(-1, keepdim=True))
            out = (log_total - new).exp() * out + (scores - new).exp() @ values
            log_total = new
        rows.append(out)
    return torch.cat(rows, dim=1)


@right
def by_merging_finished_blocks(Q, K, V, block_size=32):
    outs, log_totals = [], []
    for scores, values in _blocks(Q, K, V, block_size):
        outs.append(scores.softmax(-1) @ values)
        log_totals.append(scores.logsumexp(-1, keepdim=True))
    shares = torch.stack(log_totals).softmax(0)
    return sum(share * out for share, out in zip(shares, outs, strict=True))


@mistake("The scores are not scaled. Divide them by √D.")
def unscaled(Q, K, V, block_size=32):
    return flash_attention(Q * math.sqrt(Q.shape[-1]), K, V, block_size)


@mistake("Each block gets a softmax of its own, and the results are added. Share one total.")
def softmax_per_block(Q, K, V, block_size=32):
    return sum(scores.softmax(-1) @ values for scores, values in _blocks(Q, K, V, block_size))


@mistake("Each block of queries sees only the matching block of keys. It should see them all.")
def diagonal_blocks_only(Q, K, V, block_size=32):
    blocks = zip(*(x.split(block_size, dim=1) for x in (Q, K, V)), strict=True)
    return torch.cat([flash_attention(*block, block_size) for block in blocks], dim=1)


@mistake("The short last block of keys is left out when block_size does not divide S.")
def last_block_dropped(Q, K, V, block_size=32):
    end = max(1, K.shape[1] // block_size) * block_size
    return flash_attention(Q, K[:, :end], V[:, :end], block_size)


@mistake("The last block is padded with zero keys, which earn weight. Leave it short, or mask it.")
def padded_with_zeros(Q, K, V, block_size=32):
    padding = K.new_zeros(len(K), -K.shape[1] % block_size, K.shape[2])
    return flash_attention(Q, torch.cat([K, padding], 1), torch.cat([V, padding], 1), block_size)


@mistake("When the maximum rises, the total is rescaled but the weighted sum of values is not.")
def values_not_rescaled(Q, K, V, block_size=32):
    return _online(_blocks(Q, K, V, block_size), rescale_values=False)


@mistake("When the maximum rises, the weighted sum of values is rescaled but the total is not.")
def total_not_rescaled(Q, K, V, block_size=32):
    return _online(_blocks(Q, K, V, block_size), rescale_total=False)


@mistake("When the maximum rises, the earlier sums are not rescaled. Multiply by exp(old − new).")
def nothing_rescaled(Q, K, V, block_size=32):
    return _online(_blocks(Q, K, V, block_size), rescale_values=False, rescale_total=False)


@mistake("A row of very negative scores underflows to 0/0. Start the running maximum at −inf.")
def peak_starts_at_zero(Q, K, V, block_size=32):
    return _online(_blocks(Q, K, V, block_size), start=0.0)


def _blocks(Q, K, V, block_size):
    for start in range(0, K.shape[1], block_size):
        block = slice(start, start + block_size)
        yield Q @ K[:, block].mT * Q.shape[-1] ** -0.5, V[:, block]


def _online(blocks, start=-math.inf, rescale_values=True, rescale_total=True):
    peak, total, weighted = torch.tensor(start), 0, 0
    for scores, values in blocks:
        new_peak = torch.maximum(peak, scores.amax(-1, keepdim=True))
        shrink, weights = (peak - new_peak).exp(), (scores - new_peak).exp()
        total = (shrink if rescale_total else 1) * total + weights.sum(-1, keepdim=True)
        weighted = (shrink if rescale_values else 1) * weighted + weights @ values
        peak = new_peak
    return weighted / total
