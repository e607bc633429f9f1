- label: wrong
  note: "The self-attention fast path checks only Q is K, and takes values from Q too."
  witness: |
    m=MultiHeadAttention(2,1); x=torch.ones(1,2,2); m(x,x,5*x)-m(x,x.clone(),5*x)  # expected: zeros
  code: |
    import math
    import torch
    from torch import nn
    import torch.nn.functional as F
    def attend(q, k, v, hide=None):
        s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hide is not None:
            s = s.masked_fill(hide, -math.inf)
        return (s.softmax(-1) @ v).transpose(1, 2).flatten(2)
    def split(x, d):
        return x.unflatten(-1, (-1, d)).transpose(1, 2)
    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
        def forward(self, Q, K, V):
            Ws = self.W_q, self.W_k, self.W_v
            if Q is K:
                parts = F.linear(Q, torch.cat([W.weight for W in Ws]), torch.cat([W.bias for W in Ws])).chunk(3, -1)
            else:
                parts = [W(t) for W, t in zip(Ws, (Q, K, V))]
            return self.W_o(attend(*(split(t, self.d) for t in parts)))
