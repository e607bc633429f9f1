- label: right
  note: tiles both ways, preallocated output
  code: |
    import math
    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        output = torch.zeros_like(Q)
        for i in range(0, S, block_size):
            qi = Q[:, i:i + block_size]
            n = qi.shape[1]
            row_max = torch.full((B, n, 1), float("-inf"), device=Q.device)
            row_sum = torch.zeros(B, n, 1, device=Q.device)
            acc = torch.zeros(B, n, D, device=Q.device)
            for j in range(0, S, block_size):
                kj = K[:, j:j + block_size]
                vj = V[:, j:j + block_size]
                scores = torch.bmm(qi, kj.transpose(1, 2)) / math.sqrt(D)
                new_max = torch.maximum(row_max, scores.max(dim=-1, keepdim=True).values)
                correction = torch.exp(row_max - new_max)
                p = torch.exp(scores - new_max)
                acc = acc * correction + torch.bmm(p, vj)
                row_sum = row_sum * correction + p.sum(dim=-1, keepdim=True)
                row_max = new_max
            output[:, i:i + block_size] = acc / row_sum
        return output
- label: right
  note: as in the first paper, keys outside and a normalised running output
  code: |
    import torch


    def flash_attention(Q, K, V, block_size=32):
        scale = Q.shape[-1] ** -0.5
        Qs = Q.split(block_size, dim=1)
        O = [torch.zeros_like(q) for q in Qs]
        l = [q.new_zeros(*q.shape[:2], 1) for q in Qs]
        m = [q.new_full((*q.shape[:2], 1), -1e10) for q in Qs]
        for Kj, Vj in zip(K.split(block_size, dim=1), V.split(block_size, dim=1)):
            for i, Qi in enumerate(Qs):
                Sij = torch.einsum("bid,bjd->bij", Qi * scale, Kj)
                mij, _ = torch.max(Sij, dim=-1, keepdim=True)
                Pij = torch.exp(Sij - mij)
                lij = Pij.sum(dim=-1, keepdim=True)
                m_new = torch.maximum(m[i], mij)
                a, b = torch.exp(m[i] - m_new), torch.exp(mij - m_new)
                l_new = a * l[i] + b * lij
                O[i] = (l[i] * a * O[i] + b * (Pij @ Vj)) / l_new
                l[i], m[i] = l_new, m_new
        return torch.cat(O, dim=1)
- label: right
  note: key blocks only, merged by log-sum-exp in float64
  code: |
    import math
    import torch


    def flash_attention(Q, K, V, block_size=32):
        q, k, v = Q.double(), K.double(), V.double()
        out = lse = None
        for kb, vb in zip(k.split(block_size, 1), v.split(block_size, 1)):
            s = q @ kb.mT / math.sqrt(q.shape[-1])
            part, part_lse = s.softmax(-1) @ vb, s.logsumexp(-1, keepdim=True)
            if out is None:
                out, lse = part, part_lse
            else:
                total = torch.logaddexp(lse, part_lse)
                out = out * (lse - total).exp() + part * (part_lse - total).exp()
                lse = total
        return out.float()
- label: wrong
  note: does not rescale the accumulator
  code: |
    import math
    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        output = torch.zeros_like(Q)
        for i in range(0, S, block_size):
            qi = Q[:, i:i + block_size]
            n = qi.shape[1]
            row_max = torch.full((B, n, 1), float("-inf"), device=Q.device)
            row_sum = torch.zeros(B, n, 1, device=Q.device)
            acc = torch.zeros(B, n, D, device=Q.device)
            for j in range(0, S, block_size):
                kj = K[:, j:j + block_size]
                vj = V[:, j:j + block_size]
                scores = torch.bmm(qi, kj.transpose(1, 2)) / math.sqrt(D)
                new_max = torch.maximum(row_max, scores.max(dim=-1, keepdim=True).values)
                correction = torch.exp(row_max - new_max)
                p = torch.exp(scores - new_max)
                acc = acc + torch.bmm(p, vj)
                row_sum = row_sum * correction + p.sum(dim=-1, keepdim=True)
                row_max = new_max
            output[:, i:i + block_size] = acc / row_sum
        return output
- label: wrong
  note: drops the short last block of keys
  code: |
    import math
    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        output = torch.zeros_like(Q)
        for i in range(0, S, block_size):
            qi = Q[:, i:i + block_size]
            n = qi.shape[1]
            row_max = torch.full((B, n, 1), float("-inf"), device=Q.device)
            row_sum = torch.zeros(B, n, 1, device=Q.device)
            acc = torch.zeros(B, n, D, device=Q.device)
            for j in range(0, max(S - block_size, 0) + 1, block_size):
                kj = K[:, j:j + block_size]
                vj = V[:, j:j + block_size]
                scores = torch.bmm(qi, kj.transpose(1, 2)) / math.sqrt(D)
                new_max = torch.maximum(row_max, scores.max(dim=-1, keepdim=True).values)
                correction = torch.exp(row_max - new_max)
                p = torch.exp(scores - new_max)
                acc = acc * correction + torch.bmm(p, vj)
                row_sum = row_sum * correction + p.sum(dim=-1, keepdim=True)
                row_max = new_max
            output[:, i:i + block_size] = acc / row_sum
        return output
- label: wrong
  note: running maximum starts at zero
  code: |
    import math
    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        output = torch.zeros_like(Q)
        for i in range(0, S, block_size):
            qi = Q[:, i:i + block_size]
            n = qi.shape[1]
            row_max = torch.full((B, n, 1), 0.0, device=Q.device)
            row_sum = torch.zeros(B, n, 1, device=Q.device)
            acc = torch.zeros(B, n, D, device=Q.device)
            for j in range(0, S, block_size):
                kj = K[:, j:j + block_size]
                vj = V[:, j:j + block_size]
                scores = torch.bmm(qi, kj.transpose(1, 2)) / math.sqrt(D)
                new_max = torch.maximum(row_max, scores.max(dim=-1, keepdim=True).values)
                correction = torch.exp(row_max - new_max)
                p = torch.exp(scores - new_max)
                acc = acc * correction + torch.bmm(p, vj)
                row_sum = row_sum * correction + p.sum(dim=-1, keepdim=True)
                row_max = new_max
            output[:, i:i + block_size] = acc / row_sum
        return output
- label: wrong
  note: detaches the maximum in the exponent but not in the correction
  code: |
    import math
    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        output = torch.zeros_like(Q)
        for i in range(0, S, block_size):
            qi = Q[:, i:i + block_size]
            n = qi.shape[1]
            row_max = torch.full((B, n, 1), float("-inf"), device=Q.device)
            row_sum = torch.zeros(B, n, 1, device=Q.device)
            acc = torch.zeros(B, n, D, device=Q.device)
            for j in range(0, S, block_size):
                kj = K[:, j:j + block_size]
                vj = V[:, j:j + block_size]
                scores = torch.bmm(qi, kj.transpose(1, 2)) / math.sqrt(D)
                new_max = torch.maximum(row_max, scores.max(dim=-1, keepdim=True).values)
                correction = torch.exp(row_max - new_max)
                p = torch.exp(scores - new_max.detach())
                acc = acc * correction + torch.bmm(p, vj)
                row_sum = row_sum * correction + p.sum(dim=-1, keepdim=True)
                row_max = new_max
            output[:, i:i + block_size] = acc / row_sum
        return output
