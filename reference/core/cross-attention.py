import math

import torch
from torch import nn

from harness.author import mistake, right


class MultiHeadCrossAttention(nn.Module):
    def __init__(self, d_model, num_heads):
        super().__init__()
        self.num_heads = num_heads
        self.W_q = nn.Linear(d_model, d_model)
        self.W_k = nn.Linear(d_model, d_model)
        self.W_v = nn.Linear(d_model, d_model)
        self.W_o = nn.Linear(d_model, d_model)

    def forward(self, x_q, x_kv):
        q = self.split(self.W_q(x_q))
        k, v = self.split(self.W_k(x_kv)), self.split(self.W_v(x_kv))
        scores = q @ k.transpose(-2, -1) / math.sqrt(q.shape[-1])  # (B, num_heads, Sq, Sk)
        return self.W_o(self.join(self.weigh(scores) @ v))

    def split(self, x):
        """(B, length, d_model) to (B, num_heads, length, d), whichever the length."""
        return x.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

    def weigh(self, scores):
        return torch.softmax(scores, dim=-1)

    def join(self, heads):
        return heads.transpose(1, 2).flatten(2)


@right
class ByEinsum(MultiHeadCrossAttention):
    def forward(self, x_q, x_kv):
        projected = self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv)
        q, k, v = (x.view(*x.shape[:2], self.num_heads, -1) for x in projected)
        scores = torch.einsum("bihd,bjhd->bijh", q * q.shape[-1] ** -0.5, k)
        weights = (scores - scores.logsumexp(2, keepdim=True)).exp()
        return self.W_o(torch.einsum("bijh,bjhd->bihd", weights, v).flatten(2))


@right
class ByTheFusedKernel(MultiHeadCrossAttention):
    def forward(self, x_q, x_kv):
        q, k, v = map(self.split, (self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv)))
        return self.W_o(self.join(nn.functional.scaled_dot_product_attention(q, k, v)))


@mistake("The scores are not scaled. Divide them by √d, where d is the width of one head.")
class Unscaled(MultiHeadCrossAttention):
    def weigh(self, scores):
        return super().weigh(scores * math.sqrt(self.W_q.in_features / self.num_heads))


@mistake("The scores are divided by √d_model. Use the width of one head, d_model // num_heads.")
class ScaledByModelWidth(MultiHeadCrossAttention):
    def weigh(self, scores):
        return super().weigh(scores / math.sqrt(self.num_heads))


@mistake("The softmax runs over the queries. It should run over the keys, the last axis.")
class SoftmaxOverQueries(MultiHeadCrossAttention):
    def weigh(self, scores):
        return scores.softmax(-2)


@mistake("Query i sees only the keys j ≤ i. Cross-attention has no mask.")
class Causal(MultiHeadCrossAttention):
    def weigh(self, scores):
        return super().weigh(scores + torch.full_like(scores, -math.inf).triu(1))


@mistake("The queries come from x_kv and the keys and values from x_q. It is the other way round.")
class InputsSwapped(MultiHeadCrossAttention):
    def forward(self, x_q, x_kv):
        return super().forward(x_kv, x_q)


@mistake("x_q is added to the result. The residual belongs to the block around this layer.")
class WithResidual(MultiHeadCrossAttention):
    def forward(self, x_q, x_kv):
        return x_q + super().forward(x_q, x_kv)


@mistake("The split reshapes straight to (B, heads, length, d), which mixes tokens. Transpose.")
class SplitWithoutTranspose(MultiHeadCrossAttention):
    def split(self, x):
        return x.reshape(len(x), self.num_heads, x.shape[1], -1)


@mistake("The heads are rejoined by a reshape alone, which mixes tokens. Swap axes 1 and 2 first.")
class JoinedWithoutTranspose(MultiHeadCrossAttention):
    def join(self, heads):
        return heads.reshape(len(heads), heads.shape[2], -1)


@mistake(
    "The four layers have no biases, as in T5. This problem asks for a bias in each, which is "
    "nn.Linear's default."
)
class NoBiases(MultiHeadCrossAttention):
    def __init__(self, d_model, num_heads):
        super().__init__(d_model, num_heads)
        self.W_q.bias = self.W_k.bias = self.W_v.bias = self.W_o.bias = None


@mistake("W_o is never applied. It should project the rejoined heads.")
class NoOutputProjection(MultiHeadCrossAttention):
    def forward(self, x_q, x_kv):
        q, k, v = map(self.split, (self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv)))
        return self.join(nn.functional.scaled_dot_product_attention(q, k, v))
