import math

import torch
from torch import nn

from harness.author import mistake, right


class GroupQueryAttention:
    def __init__(self, d_model, num_heads, num_kv_heads):
        self.d = d_model // num_heads
        self.group_size = num_heads // num_kv_heads
        self.W_q = nn.Linear(d_model, d_model)
        self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
        self.W_v = nn.Linear(d_model, num_kv_heads * self.d)
        self.W_o = nn.Linear(d_model, d_model)

    def forward(self, x):
        q, k, v = (self.split(layer(x)) for layer in (self.W_q, self.W_k, self.W_v))
        return self.W_o(self.join(self.attend(q, self.share(k), self.share(v))))

    def split(self, x):
        """(B, S, heads * d) to (B, heads, S, d), however many heads there are."""
        return x.unflatten(-1, (-1, self.d)).transpose(1, 2)

    def share(self, heads):
        """One copy for each query head of the group: heads 0, 1 become 0, 0, 1, 1."""
        return heads.repeat_interleave(self.group_size, dim=1)

    def attend(self, q, k, v):
        return torch.softmax(q @ k.transpose(-2, -1) / math.sqrt(self.d), dim=-1) @ v

    def join(self, heads):
        return heads.transpose(1, 2).flatten(2)


@right
class WithoutCopies(GroupQueryAttention):
    def forward(self, x):
        q = self.W_q(x).unflatten(-1, (-1, self.group_size, self.d)) * self.d**-0.5
        k, v = (layer(x).unflatten(-1, (-1, self.d)) for layer in (self.W_k, self.W_v))
        scores = torch.einsum("bihgd,bjhd->bhgij", q, k)
        weights = (scores - scores.logsumexp(-1, keepdim=True)).exp()
        return self.W_o(torch.einsum("bhgij,bjhd->bihgd", weights, v).flatten(2))


@right
class ByTheFusedKernel(GroupQueryAttention):
    def forward(self, x):
        q, k, v = (self.split(layer(x)) for layer in (self.W_q, self.W_k, self.W_v))
        heads = nn.functional.scaled_dot_product_attention(q, k, v, enable_gqa=True)
        return self.W_o(self.join(heads))


@mistake("The shared heads are tiled 0, 1, 0, 1, as repeat does. They should run 0, 0, 1, 1.")
class Tiled(GroupQueryAttention):
    def share(self, heads):
        return heads.repeat(1, self.group_size, 1, 1)


@mistake("Every query head uses the first key and value head. Each group has its own.")
class FirstHeadForAll(GroupQueryAttention):
    def share(self, heads):
        return heads[:, :1]


@mistake("W_k and W_v have d_model outputs. They should have only num_kv_heads · d.")
class FullWidthKeys(GroupQueryAttention):
    def __init__(self, d_model, num_heads, num_kv_heads):
        super().__init__(d_model, num_heads, num_heads)


@mistake("The scores are not scaled. Divide them by √d, where d is the width of one head.")
class Unscaled(GroupQueryAttention):
    def attend(self, q, k, v):
        return (q @ k.mT).softmax(-1) @ v


@mistake("The scores are divided by √d_model. Use the width of one head, d_model // num_heads.")
class ScaledByModelWidth(GroupQueryAttention):
    def attend(self, q, k, v):
        return super().attend(q / math.sqrt(q.shape[1]), k, v)


@mistake(
    "Query i sees only the keys j ≤ i, as in a decoder such as LLaMA. This problem asks for no "
    "mask."
)
class Causal(GroupQueryAttention):
    def attend(self, q, k, v):
        return nn.functional.scaled_dot_product_attention(q, k, v, is_causal=True)


@mistake("The split reshapes straight to (B, heads, S, d), which mixes tokens. Transpose.")
class SplitWithoutTranspose(GroupQueryAttention):
    def split(self, x):
        return x.reshape(len(x), -1, x.shape[1], self.d)


@mistake("The heads are rejoined by a reshape alone, which mixes tokens. Swap axes 1 and 2 first.")
class JoinedWithoutTranspose(GroupQueryAttention):
    def join(self, heads):
        return heads.reshape(len(heads), heads.shape[2], -1)


@mistake("W_o is never applied. The rejoined heads should go through it.")
class OutputNotProjected(GroupQueryAttention):
    def forward(self, x):
        q, k, v = (self.split(layer(x)) for layer in (self.W_q, self.W_k, self.W_v))
        return self.join(self.attend(q, self.share(k), self.share(v)))


@mistake(
    "The four layers have no biases, as in LLaMA. This problem asks for a bias in each, which is "
    "nn.Linear's default."
)
class NoBiases(GroupQueryAttention):
    def __init__(self, d_model, num_heads, num_kv_heads):
        super().__init__(d_model, num_heads, num_kv_heads)
        self.W_q.bias = self.W_k.bias = self.W_v.bias = self.W_o.bias = None
