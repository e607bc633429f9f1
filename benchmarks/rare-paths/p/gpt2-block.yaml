- label: wrong
  note: The cached mask is grown by padding with False, so after a shorter call a longer one lets old positions see the new keys.
  witness: |
    torch.manual_seed(0); m = GPT2Block(4, 1); x = torch.randn(1, 6, 4)
    m(x[:, :2])
    m(x)[0, 0].detach()  # expected: tensor([-0.2672, 0.4762, -0.4961, -2.6623])
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn
    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.mask = num_heads, None
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
        def forward(self, x):
            S = x.shape[1]
            if self.mask is None or len(self.mask) < S:
                mask = torch.ones(S, S, dtype=torch.bool).triu(1)
                if self.mask is not None:
                    n = len(self.mask)
                    mask[:n] = F.pad(self.mask, (0, S - n))
                self.mask = mask
            y = self.ln1(x)
            q, k, v = (W(y).unflatten(-1, (self.h, -1)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            s = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).masked_fill(self.mask[:S, :S], -math.inf)
            h = x + self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
