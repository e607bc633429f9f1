import math

import torch
from torch import nn

from harness.author import mistake, right


class KVCacheAttention(nn.Module):
    def __init__(self, d_model, num_heads):
        super().__init__()
        self.num_heads = num_heads
        self.W_q = nn.Linear(d_model, d_model)
        self.W_k = nn.Linear(d_model, d_model)
        self.W_v = nn.Linear(d_model, d_model)
        self.W_o = nn.Linear(d_model, d_model)

    def forward(self, x, cache=None):
        q, k, v = (self.split(layer(x)) for layer in (self.W_q, self.W_k, self.W_v))
        if cache is not None:
            k = torch.cat([cache[0], k], dim=2)
            v = torch.cat([cache[1], v], dim=2)
        heads = self.attend(q, k, v)
        return self.W_o(heads.transpose(1, 2).flatten(2)), (k, v)

    def split(self, x):
        """(B, S, d_model) to (B, num_heads, S, d)."""
        return x.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

    def attend(self, q, k, v):
        scores = q @ k.transpose(-2, -1) / math.sqrt(q.shape[-1])  # (B, num_heads, S, P + S)
        key_position = torch.arange(k.shape[2], device=k.device)
        query_position = key_position[-q.shape[2] :]  # the new tokens are the last S
        future = key_position > query_position[:, None]
        return scores.masked_fill(future, -math.inf).softmax(dim=-1) @ v


@right
class OneTokenAtATime(KVCacheAttention):
    def forward(self, x, cache=None):
        outputs = []
        for token in x.split(1, dim=1):
            output, cache = super().forward(token, cache)
            outputs.append(output)
        return torch.cat(outputs, dim=1), cache

    def attend(self, q, k, v):
        return nn.functional.scaled_dot_product_attention(q, k, v)


@right
class ByAddingAFiniteMask(KVCacheAttention):
    def attend(self, q, k, v):
        new, total = q.shape[2], k.shape[2]
        mask = q.new_full((new, total), -1e9).triu(total - new + 1)
        scores = (q * q.shape[-1] ** -0.5) @ k.mT + mask
        return (scores - scores.logsumexp(-1, keepdim=True)).exp() @ v


@mistake("There is no mask, so new tokens see later ones. Token i should see keys 0 … P + i.")
class Unmasked(KVCacheAttention):
    def attend(self, q, k, v):
        return _attend(q, k, v, causal=False)


@mistake("The mask is skipped when there is a cache. Several new tokens still need one.")
class MaskedOnlyWithoutCache(KVCacheAttention):
    def attend(self, q, k, v):
        return _attend(q, k, v, causal=q.shape == k.shape)


@mistake("The mask ignores the cache's length: token i sees keys 0 … i. It should see 0 … P + i.")
class MaskNotShifted(KVCacheAttention):
    def attend(self, q, k, v):
        return _attend(q, k, v, causal=True)


@mistake("With several new tokens, token i sees only keys 0 … i. Shift the mask by P.")
class MaskNotShiftedForChunks(KVCacheAttention):
    def attend(self, q, k, v):
        return _attend(q, k, v, causal=q.shape[2] > 1)


@mistake("The scores are not scaled. Divide them by √d, where d is the width of one head.")
class Unscaled(KVCacheAttention):
    def attend(self, q, k, v):
        return super().attend(q * math.sqrt(q.shape[-1]), k, v)


@mistake("The scores are divided by √d_model. Use the width of one head, d_model // num_heads.")
class ScaledByModelWidth(KVCacheAttention):
    def attend(self, q, k, v):
        return super().attend(q / math.sqrt(self.num_heads), k, v)


@mistake("The returned cache holds only the new tokens. It should start with the cached ones.")
class ReturnsOnlyNewTokens(KVCacheAttention):
    def forward(self, x, cache=None):
        output, (k, v) = super().forward(x, cache)
        return output, (k[:, :, -x.shape[1] :], v[:, :, -x.shape[1] :])


@mistake("The new keys and values come before the cached ones. They should come after.")
class NewTokensFirst(KVCacheAttention):
    def forward(self, x, cache=None):
        q, k, v = (self.split(layer(x)) for layer in (self.W_q, self.W_k, self.W_v))
        if cache is not None:
            k, v = torch.cat([k, cache[0]], dim=2), torch.cat([v, cache[1]], dim=2)
        return self.W_o(self.attend(q, k, v).transpose(1, 2).flatten(2)), (k, v)


@mistake("The returned cache is detached, so no gradient can flow back to an earlier chunk.")
class DetachedCache(KVCacheAttention):
    def forward(self, x, cache=None):
        output, (k, v) = super().forward(x, cache)
        return output, (k.detach(), v.detach())


@mistake(
    "The four layers have no biases, as in LLaMA. This problem asks for a bias in each, which is "
    "nn.Linear's default."
)
class NoBiases(KVCacheAttention):
    def __init__(self, d_model, num_heads):
        super().__init__(d_model, num_heads)
        self.W_q.bias = self.W_k.bias = self.W_v.bias = self.W_o.bias = None


def _attend(q, k, v, causal):
    return nn.functional.scaled_dot_product_attention(q, k, v, is_causal=causal)
