import torch
import triton
import triton.language as tl

from harness.author import formula, mistake, right

BLOCK = 64


@triton.jit
def attention_kernel(
    q_ptr, k_ptr, v_ptr, out_ptr, S, scale,
    D: tl.constexpr, CAUSAL: tl.constexpr, BLOCK: tl.constexpr,
):  # fmt: skip
    # The offsets of the channels of this head's first token.
    head = tl.program_id(1) * S * D + tl.arange(0, D)[None, :]
    queries = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)[:, None]
    q = tl.load(q_ptr + head + queries * D, mask=queries < S)

    peak = tl.full((BLOCK, 1), -float("inf"), tl.float32)  # each query's greatest score so far
    total = tl.zeros((BLOCK, 1), tl.float32)  # the sum of its weights
    mixed = tl.zeros((BLOCK, D), tl.float32)  # the sum of its weighted values
    for start in range(0, S, BLOCK):
        keys = start + tl.arange(0, BLOCK)
        k = tl.load(k_ptr + head + keys[:, None] * D, mask=keys[:, None] < S)
        v = tl.load(v_ptr + head + keys[:, None] * D, mask=keys[:, None] < S, other=0)
        scores = tl.dot(q, tl.trans(k), input_precision="ieee") * scale
        seen = keys[None, :] <= queries if CAUSAL else keys[None, :] < S
        scores = tl.where(seen, scores, -float("inf"))

        new_peak = tl.maximum(peak, tl.max(scores, axis=1, keep_dims=True))
        shrink = tl.exp(peak - new_peak)
        weights = tl.exp(scores - new_peak)
        total = total * shrink + tl.sum(weights, axis=1, keep_dims=True)
        mixed = mixed * shrink + tl.dot(weights, v, input_precision="ieee")
        peak = new_peak
    tl.store(out_ptr + head + queries * D, mixed / total, mask=queries < S)


def flash_attention(q, k, v, causal):
    B, H, S, D = q.shape
    out = torch.empty_like(q)
    grid = (triton.cdiv(S, BLOCK), B * H)
    attention_kernel[grid](q, k, v, out, S, D**-0.5, D=D, CAUSAL=causal, BLOCK=BLOCK)
    return out


@formula
def with_torch(q, k, v, causal):
    scores = q @ k.mT * q.shape[-1] ** -0.5
    future = torch.ones_like(scores, dtype=torch.bool).triu(1) & causal
    return scores.masked_fill(future, -torch.inf).softmax(-1) @ v


@right
def by_powers_of_two_and_an_early_stop(q, k, v, causal):
    return _launch(q, k, v, causal)


@mistake(
    "The keys beyond the end of the sequence get a score of 0, and so a share of the weight. Set "
    "their scores to minus infinity."
)
def missing_keys_count(q, k, v, causal):
    return _launch(q, k, v, causal, "missing keys")


@mistake("The weighted values are not rescaled when the maximum rises. Only their sum is.")
def values_not_rescaled(q, k, v, causal):
    return _launch(q, k, v, causal, "not rescaled")


@mistake("The scores are not divided by the square root of D.")
def unscaled(q, k, v, causal):
    return _launch(q, k, v, causal, scale=1.0)


@mistake("`causal` is ignored, so each query sees the keys after it too.")
def never_causal(q, k, v, causal):
    return flash_attention(q, k, v, False)


@mistake("A query does not see its own key. The causal mask should keep j ≤ i.")
def diagonal_masked(q, k, v, causal):
    return _launch(q, k, v, causal, "diagonal")


@mistake("The maximum starts at 0, so very negative scores vanish. Start at minus infinity.")
def peak_starts_at_zero(q, k, v, causal):
    return _launch(q, k, v, causal, "from zero")


@triton.jit
def _other_kernel(
    q_ptr, k_ptr, v_ptr, out_ptr, S, scale, causal, D: tl.constexpr, FLAW: tl.constexpr
):
    head = tl.program_id(1) * S * D + tl.arange(0, D)
    queries = tl.program_id(0) * 128 + tl.arange(0, 128)[:, None]
    q = tl.load(q_ptr + head + queries * D, queries < S, 0) * (scale * 1.44269504)
    peak = tl.full((128, 1), 0 if FLAW == "from zero" else -float("inf"), tl.float32)
    total, mixed = tl.zeros((128, 1), tl.float32), tl.zeros((128, D), tl.float32)
    for start in range(0, min(S, tl.program_id(0) * 128 + 128) if causal else S, 64):
        keys = start + tl.arange(0, 64)
        at, exist = head + keys[:, None] * D, keys[:, None] < S
        k, v = tl.load(k_ptr + at, exist, 0), tl.load(v_ptr + at, exist, 0)
        last = tl.where(causal, queries - (1 if FLAW == "diagonal" else 0), S - 1)
        if FLAW == "missing keys":
            last = tl.where(causal, last, S + 64)
        scores = tl.where(keys <= last, tl.dot(q, k.T), -float("inf"))
        new_peak = tl.maximum(peak, tl.max(scores, 1, keep_dims=True))
        shrink, weights = tl.exp2(peak - new_peak), tl.exp2(scores - new_peak)
        total, peak = total * shrink + tl.sum(weights, 1, keep_dims=True), new_peak
        mixed = tl.dot(weights, v, mixed if FLAW == "not rescaled" else mixed * shrink)
    tl.store(out_ptr + head + queries * D, mixed / total, queries < S)


def _launch(q, k, v, causal, flaw="", scale=None):
    out, (B, H, S, D) = torch.empty_like(q), q.shape
    grid = (triton.cdiv(S, 128), B * H)
    _other_kernel[grid](q, k, v, out, S, scale or D**-0.5, causal, D, flaw)
    return out
