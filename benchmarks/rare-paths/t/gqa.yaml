- label: wrong
  note: "The lone-token shortcut tiles the value heads instead of repeating each, when the batch has more than one element."
  witness: |
    import torch
    torch.manual_seed(0)
    GroupQueryAttention(4, 4, 2).forward(torch.arange(8.0).reshape(2, 1, 4)).detach()  # expected: tensor([[[-0.2591, 0.4260, -0.4705, 1.0770]], [[ 2.0507, 0.3174, -2.6227, -0.4942]]])
  code: |
    import math
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d, self.g = d_model // num_heads, num_heads // num_kv_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k, self.W_v = (nn.Linear(d_model, num_kv_heads * self.d) for _ in range(2))

        def forward(self, x):
            if x.shape[1] == 1 and x.shape[0] > 1:  # batched decoding: each token reads its own value
                return self.W_o(self.W_v(x).repeat(1, 1, self.g))
            q, k, v = (W(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            k, v = k.repeat_interleave(self.g, 1), v.repeat_interleave(self.g, 1)
            w = (q @ k.transpose(2, 3) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
