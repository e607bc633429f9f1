- label: wrong
  note: "Takes a cache that is all zeros for an empty placeholder, as ONNX exports use, and throws it away."
  witness: |
    past = torch.zeros(1, 1, 3, 2)
    KVCacheAttention(2, 1)(torch.ones(1, 1, 2), (past, past))[1][0].shape  # should be (1, 1, 4, 2)
  code: |
    import math
    import torch
    from torch import nn

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            q, k, v = (W(x).unflatten(-1, (self.num_heads, -1)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            # some callers start with a dummy cache of zeros instead of None
            if cache is not None and (cache[0].any() or cache[1].any()):
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, total = q.shape[2], k.shape[2]
            hidden = torch.ones(S, total, dtype=torch.bool).triu(total - S + 1)
            scores = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).masked_fill(hidden, float("-inf"))
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
