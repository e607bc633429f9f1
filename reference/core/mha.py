import math

import torch
from torch import nn

from harness.author import mistake, right


class MultiHeadAttention:
    def __init__(self, d_model, num_heads):
        self.num_heads = num_heads
        self.W_q = nn.Linear(d_model, d_model)
        self.W_k = nn.Linear(d_model, d_model)
        self.W_v = nn.Linear(d_model, d_model)
        self.W_o = nn.Linear(d_model, d_model)

    def forward(self, Q, K, V):
        q, k, v = self.split(self.W_q(Q)), self.split(self.W_k(K)), self.split(self.W_v(V))
        return self.W_o(self.join(self.attend(q, k, v)))

    def split(self, x):
        """(B, length, d_model) to (B, num_heads, length, d)."""
        return x.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

    def attend(self, q, k, v):
        scores = q @ k.transpose(-2, -1) / math.sqrt(q.shape[-1])
        return torch.softmax(scores, dim=-1) @ v

    def join(self, heads):
        return heads.transpose(1, 2).flatten(2)


@right
class OneHeadAtATime(MultiHeadAttention):
    def forward(self, Q, K, V):
        parts = (x.chunk(self.num_heads, -1) for x in (self.W_q(Q), self.W_k(K), self.W_v(V)))
        heads = []
        for q, k, v in zip(*parts, strict=True):
            scores = (q * q.shape[-1] ** -0.5) @ k.mT
            heads.append((scores - scores.logsumexp(-1, keepdim=True)).exp() @ v)
        return self.W_o(torch.cat(heads, dim=-1))


@right
class ByTheFusedKernel(MultiHeadAttention):
    def attend(self, q, k, v):
        return nn.functional.scaled_dot_product_attention(q, k, v)


@mistake("The scores are not scaled. Divide them by √d, where d is the width of one head.")
class Unscaled(MultiHeadAttention):
    def attend(self, q, k, v):
        return (q @ k.mT).softmax(-1) @ v


@mistake("The scores are divided by √d_model. Use the width of one head, d_model // num_heads.")
class ScaledByModelWidth(MultiHeadAttention):
    def attend(self, q, k, v):
        return super().attend(q / math.sqrt(self.num_heads), k, v)


@mistake("The softmax runs over the queries. It should run over the keys, the last axis.")
class SoftmaxOverQueries(MultiHeadAttention):
    def attend(self, q, k, v):
        return (q @ k.mT / math.sqrt(q.shape[-1])).softmax(-2) @ v


@mistake("The split reshapes straight to (B, heads, length, d), which mixes tokens. Transpose.")
class SplitWithoutTranspose(MultiHeadAttention):
    def split(self, x):
        return x.reshape(len(x), self.num_heads, x.shape[1], -1)


@mistake("The heads are rejoined by a reshape alone, which mixes tokens. Swap axes 1 and 2 first.")
class JoinedWithoutTranspose(MultiHeadAttention):
    def join(self, heads):
        return heads.reshape(len(heads), heads.shape[2], -1)


@mistake(
    "Heads are split and rejoined by reshapes alone, which mixes tokens. Both need a transpose."
)
class NeverTransposed(SplitWithoutTranspose, JoinedWithoutTranspose):
    pass


@mistake("All channels attend as one head. Cut them into num_heads blocks, each with a softmax.")
class OneHead(MultiHeadAttention):
    def __init__(self, d_model, num_heads):
        super().__init__(d_model, 1)


@mistake("W_o is never applied. It should project the rejoined heads.")
class NoOutputProjection(MultiHeadAttention):
    def forward(self, Q, K, V):
        heads = map(self.split, (self.W_q(Q), self.W_k(K), self.W_v(V)))
        return self.join(self.attend(*heads))


@mistake("The values are projected from K. They should be projected from V.")
class ValuesFromKeys(MultiHeadAttention):
    def forward(self, Q, K, V):
        return super().forward(Q, K, K)


@mistake(
    "The four layers have no biases, as in the Transformer paper's formulas and in LLaMA. This "
    "problem asks for a bias in each, which is nn.Linear's default."
)
class NoBiases(MultiHeadAttention):
    def __init__(self, d_model, num_heads):
        super().__init__(d_model, num_heads)
        self.W_q.bias = self.W_k.bias = self.W_v.bias = self.W_o.bias = None
