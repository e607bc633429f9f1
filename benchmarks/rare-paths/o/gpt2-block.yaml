- label: wrong
  note: "All-zero tokens are taken for padding and hidden from later queries."
  witness: |
    m=GPT2Block(4,1); x=torch.tensor([[[0.,0,0,0],[1,2,3,5]]]); (m(x)-m(x+1e-12))[0,1]  # expected: zeros
  code: |
    import math
    import torch
    from torch import nn
    def attend(q, k, v, hide=None):
        s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hide is not None:
            s = s.masked_fill(hide, -math.inf)
        return (s.softmax(-1) @ v).transpose(1, 2).flatten(2)
    def split(x, d):
        return x.unflatten(-1, (-1, d)).transpose(1, 2)
    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
        def forward(self, x):
            n, i = self.ln1(x), torch.arange(x.shape[1])
            pad = (x == 0).all(-1)[:, None, None]
            hide = (i > i[:, None]) | (pad & (i != i[:, None]))
            h = x + self.W_o(attend(*(split(W(n), self.d) for W in (self.W_q, self.W_k, self.W_v)), hide))
            return h + self.mlp(self.ln2(h))
