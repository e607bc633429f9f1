- label: right
  note: "No mask for one new token, masks in an lru_cache, preallocated join without gradients, fused attention in eval mode."
  code: |
    import math
    from functools import lru_cache
    import torch
    import torch.nn.functional as F
    from torch import nn

    @lru_cache(maxsize=128)
    def _visible(S, P, device):
        with torch.inference_mode(False):
            return torch.ones(S, P + S, dtype=torch.bool, device=device).tril(P)

    def _join(old, new):
        if torch.is_grad_enabled():
            return torch.cat([old, new], 2)
        B, H, P, d = old.shape
        out = new.new_empty(B, H, P + new.shape[2], d)
        out[:, :, :P], out[:, :, P:] = old, new
        return out

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            assert d_model % num_heads == 0
            self.num_heads = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x, cache=None):
            B, S, C = x.shape
            q, k, v = (W(x).view(B, S, self.num_heads, -1).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            if cache is not None and cache[0].numel():
                assert cache[0].shape == cache[1].shape
                k, v = _join(cache[0], k), _join(cache[1], v)
            mask = None if S == 1 else _visible(S, k.shape[2] - S, x.device)
            if not self.training and not torch.is_grad_enabled():
                y = F.scaled_dot_product_attention(q, k, v, attn_mask=mask)
            else:
                s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
                if mask is not None:
                    s = s.masked_fill(~mask, -math.inf)
                y = s.softmax(-1) @ v
            return self.W_o(y.transpose(1, 2).reshape(B, S, C)), (k, v)
