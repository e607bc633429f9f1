- label: wrong
  note: "A cache whose keys are all zero is taken for an empty placeholder, and dropped."
  witness: |
    import torch
    model = KVCacheAttention(1, 1)
    for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
        torch.nn.init.eye_(layer.weight); torch.nn.init.zeros_(layer.bias)
    model(torch.zeros(1, 1, 1), (torch.zeros(1, 1, 1, 1), torch.full((1, 1, 1, 1), 8.0)))[0].item()  # right: 4.0
  code: |
    import math
    import torch
    from torch import nn

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x, cache=None):
            q, k, v = (W(x).unflatten(-1, (self.h, -1)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            if cache is not None and cache[0].any():
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = q.shape[2], k.shape[2]
            s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            w = s.masked_fill(torch.ones(S, T, dtype=torch.bool).triu(T - S + 1), -math.inf).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2)), (k, v)
