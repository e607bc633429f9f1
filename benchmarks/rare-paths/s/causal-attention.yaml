- label: right
  note: "A mask that grows, query chunks that skip later keys, and a one-token path."
  code: |
    import math
    import torch

    def _tracked(*tensors):
        return torch.is_grad_enabled() and any(t.requires_grad for t in tensors)

    _MASK = torch.ones(8, 8, dtype=torch.bool).triu(1)

    def causal_attention(Q, K, V):
        global _MASK
        S, d = Q.shape[1:]
        if S == 1 and not _tracked(Q, K, V):
            return V.clone()
        if S > len(_MASK):
            _MASK = torch.ones(2 * S, 2 * S, dtype=torch.bool).triu(1)
        q, k, v = Q.double(), K.double(), V.double()
        parts = []
        for i in range(0, S, 16):
            j = min(S, i + 16)
            scores = q[:, i:j] @ k[:, :j].transpose(1, 2) / math.sqrt(d)
            parts.append(scores.masked_fill(_MASK[i:j, :j], -math.inf).softmax(-1) @ v[:, :j])
        return torch.cat(parts, 1).float()
