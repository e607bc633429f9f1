- label: right
  note: elu + 1 and bmm
  code: |
    import torch
    import torch.nn.functional as F


    def linear_attention(Q, K, V):
        Q_prime = F.elu(Q) + 1
        K_prime = F.elu(K) + 1
        KV = torch.bmm(K_prime.transpose(1, 2), V)
        Z = K_prime.sum(dim=1, keepdim=True)
        num = torch.bmm(Q_prime, KV)
        den = torch.bmm(Q_prime, Z.transpose(1, 2))
        return num / (den + 1e-6)
- label: right
  note: three einsums with a reciprocal normaliser
  code: |
    import torch
    import torch.nn.functional as F


    def feature_map(x):
        return F.elu(x) + 1


    def linear_attention(Q, K, V, eps=1e-6):
        q, k = feature_map(Q), feature_map(K)
        kv = torch.einsum("nsd,nsm->nmd", k, V)
        z = 1 / (torch.einsum("nld,nd->nl", q, k.sum(dim=1)) + eps)
        return torch.einsum("nld,nmd,nl->nlm", q, kv, z).contiguous()
- label: right
  note: own feature map, ones column, summed outer products
  code: |
    import torch


    def phi(x):
        return torch.where(x > 0, x + 1, torch.exp(x.masked_fill(x > 0, 0.0)))


    def linear_attention(Q, K, V):
        v1 = torch.cat([V, torch.ones_like(V[..., :1])], dim=-1)
        state = (phi(K).unsqueeze(-1) * v1.unsqueeze(-2)).sum(dim=1)
        both = phi(Q) @ state
        return both[..., :-1] / (both[..., -1:] + 1e-6)
- label: wrong
  note: forms the S by S matrix
  code: |
    import torch
    import torch.nn.functional as F


    def linear_attention(Q, K, V):
        Q_prime = F.elu(Q) + 1
        K_prime = F.elu(K) + 1
        Z = K_prime.sum(dim=1, keepdim=True)
        num = Q_prime @ K_prime.transpose(1, 2) @ V
        den = torch.bmm(Q_prime, Z.transpose(1, 2))
        return num / (den + 1e-6)
- label: wrong
  note: relu in place of elu
  code: |
    import torch
    import torch.nn.functional as F


    def linear_attention(Q, K, V):
        Q_prime = F.relu(Q) + 1
        K_prime = F.relu(K) + 1
        KV = torch.bmm(K_prime.transpose(1, 2), V)
        Z = K_prime.sum(dim=1, keepdim=True)
        num = torch.bmm(Q_prime, KV)
        den = torch.bmm(Q_prime, Z.transpose(1, 2))
        return num / (den + 1e-6)
- label: wrong
  note: where with a bare exp, so NaN gradients for large inputs
  code: |
    import torch


    def phi(x):
        return torch.where(x > 0, x + 1, torch.exp(x))


    def linear_attention(Q, K, V):
        v1 = torch.cat([V, torch.ones_like(V[..., :1])], dim=-1)
        state = (phi(K).unsqueeze(-1) * v1.unsqueeze(-2)).sum(dim=1)
        both = phi(Q) @ state
        return both[..., :-1] / (both[..., -1:] + 1e-6)
- label: wrong
  note: scales the queries by root d before the feature map
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def feature_map(x):
        return F.elu(x) + 1


    def linear_attention(Q, K, V, eps=1e-6):
        q, k = feature_map(Q / math.sqrt(Q.shape[-1])), feature_map(K)
        kv = torch.einsum("nsd,nsm->nmd", k, V)
        z = 1 / (torch.einsum("nld,nd->nl", q, k.sum(dim=1)) + eps)
        return torch.einsum("nld,nmd,nl->nlm", q, kv, z).contiguous()
