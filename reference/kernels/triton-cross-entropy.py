import torch
import triton
import triton.language as tl

from harness.author import formula, mistake, right


@triton.jit
def cross_entropy_kernel(logits_ptr, labels_ptr, losses_ptr, V, BLOCK: tl.constexpr):
    row = tl.program_id(0)
    row_ptr = logits_ptr + row * V
    peak = -float("inf")  # the greatest logit so far
    total = 0.0  # the sum of exp(logit - peak) so far
    for start in range(0, V, BLOCK):
        cols = start + tl.arange(0, BLOCK)
        logits = tl.load(row_ptr + cols, mask=cols < V, other=-float("inf"))
        new_peak = tl.maximum(peak, tl.max(logits))
        total = total * tl.exp(peak - new_peak) + tl.sum(tl.exp(logits - new_peak))
        peak = new_peak
    label = tl.load(labels_ptr + row)
    loss = 0.0
    if label != -100:
        loss = peak - tl.load(row_ptr + label) + tl.log(total)
    tl.store(losses_ptr + row, loss)


def cross_entropy(logits, labels):
    M, V = logits.shape
    losses = logits.new_empty(M)
    cross_entropy_kernel[(M,)](logits, labels, losses, V, BLOCK=1024)
    return losses


@formula
def with_torch(logits, labels):
    chosen = logits.gather(1, labels.clamp(min=0)[:, None])[:, 0]
    return torch.where(labels == -100, 0, logits.logsumexp(1) - chosen)


@triton.jit
def _whole_row_kernel(logits_ptr, labels_ptr, losses_ptr, V, BLOCK: tl.constexpr):
    row, cols = tl.program_id(0), tl.arange(0, BLOCK)
    label = tl.load(labels_ptr + row)
    if label < 0:
        return
    logits = tl.load(logits_ptr + row * V + cols, cols < V, -float("inf"))
    peak = tl.max(logits)
    log_total = peak + tl.log(tl.sum(tl.exp(logits - peak)))
    tl.store(losses_ptr + row, log_total - tl.sum(tl.where(cols == label, logits, 0)))


@right
def by_one_block(logits, labels):
    losses, (M, V) = logits.new_zeros(len(labels)), logits.shape
    _whole_row_kernel[(M,)](logits, labels, losses, V, triton.next_power_of_2(V))
    return losses


@mistake(
    "The sum is not rescaled when the maximum rises. Multiply it by exp(old maximum − new maximum)."
)
def no_rescaling(logits, labels):
    return _launch(logits, labels, "no rescaling")


@mistake("The maximum is subtracted inside the exponentials, and is never added back.")
def peak_not_added_back(logits, labels):
    return _launch(logits, labels, "peak lost")


@mistake("The maximum starts at 0, so very negative logits vanish. Start at minus infinity.")
def peak_starts_at_zero(logits, labels):
    return _launch(logits, labels, "from zero")


@mistake("A load goes out of bounds. A label of −100 has no logit, so skip or mask that load.")
def padding_looked_up(logits, labels):
    return _launch(logits, labels, "looked up")


@mistake("A row of padding gets the log of its sum as its loss. It should get 0.")
def padding_has_a_loss(logits, labels):
    return _launch(logits, labels, "padding counts")


@triton.jit
def _flawed_kernel(logits_ptr, labels_ptr, losses_ptr, V, FLAW: tl.constexpr):
    row = tl.program_id(0)
    peak, total = 0.0 if FLAW == "from zero" else -float("inf"), 0.0
    for start in range(0, V, 1024):
        cols = start + tl.arange(0, 1024)
        logits = tl.load(logits_ptr + row * V + cols, cols < V, -float("inf"))
        new_peak = tl.maximum(peak, tl.max(logits))
        if FLAW != "no rescaling":
            total *= tl.exp(peak - new_peak)
        total, peak = total + tl.sum(tl.exp(logits - new_peak)), new_peak
    label = tl.load(labels_ptr + row)
    chosen = tl.load(logits_ptr + row * V + label, (label >= 0) | (FLAW == "looked up"), 0)
    loss = tl.log(total) + (-chosen if FLAW == "peak lost" else peak - chosen)
    tl.store(losses_ptr + row, tl.where((label >= 0) | (FLAW == "padding counts"), loss, 0))


def _launch(logits, labels, flaw):
    losses, (M, V) = logits.new_empty(len(labels)), logits.shape
    _flawed_kernel[(M,)](logits, labels, losses, V, flaw)
    return losses
