- label: right
  note: threshold, sort, cumsum minus own, scatter
  code: |
    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        logits = logits / max(temperature, 1e-8)
        if top_k > 0:
            kth = logits.topk(top_k).values[-1]
            logits[logits < kth] = float("-inf")
        if top_p < 1.0:
            sorted_logits, sorted_idx = torch.sort(logits, descending=True)
            probs = torch.softmax(sorted_logits, dim=-1)
            cumsum = torch.cumsum(probs, dim=-1)
            sorted_logits[(cumsum - probs) > top_p] = float("-inf")
            logits = torch.empty_like(logits).scatter_(0, sorted_idx, sorted_logits)
        probs = torch.softmax(logits, dim=-1)
        return torch.multinomial(probs, 1).item()
- label: right
  note: the well-known shifted mask, with Categorical
  code: |
    import torch
    import torch.nn.functional as F


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        scores = logits.clone() / max(temperature, 1e-8)
        top_k = min(top_k, scores.size(-1))
        if top_k > 0:
            scores = scores.masked_fill(scores < torch.topk(scores, top_k)[0][..., -1, None], -float("inf"))
        if top_p < 1.0:
            ranked, order = torch.sort(scores, descending=True)
            remove = torch.cumsum(F.softmax(ranked, dim=-1), dim=-1) > top_p
            remove[1:] = remove[:-1].clone()
            remove[0] = False
            scores[order[remove]] = -float("inf")
        return int(torch.distributions.Categorical(probs=F.softmax(scores, dim=-1)).sample())
- label: right
  note: plain Python with random.choices
  code: |
    import math
    import random
    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        t = max(temperature, 1e-8)
        z = [v / t for v in logits.tolist()]
        order = sorted(range(len(z)), key=z.__getitem__, reverse=True)
        if top_k > 0:
            cut = z[order[top_k - 1]]
            order = [i for i in order if z[i] >= cut]
        weights = [math.exp(z[i] - z[order[0]]) for i in order]
        if top_p < 1:
            total, above, n = sum(weights), 0.0, 0
            while n < len(order) and above <= top_p:
                above += weights[n] / total
                n += 1
            order, weights = order[:n], weights[:n]
        return random.choices(order, weights)[0]
- label: wrong
  note: drops the token that crosses top_p
  code: |
    import torch
    import torch.nn.functional as F


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        scores = logits.clone() / max(temperature, 1e-8)
        top_k = min(top_k, scores.size(-1))
        if top_k > 0:
            scores = scores.masked_fill(scores < torch.topk(scores, top_k)[0][..., -1, None], -float("inf"))
        if top_p < 1.0:
            ranked, order = torch.sort(scores, descending=True)
            remove = torch.cumsum(F.softmax(ranked, dim=-1), dim=-1) > top_p
            remove[0] = False
            scores[order[remove]] = -float("inf")
        return int(torch.distributions.Categorical(probs=F.softmax(scores, dim=-1)).sample())
- label: wrong
  note: returns the rank after top-p
  code: |
    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        logits = logits / max(temperature, 1e-8)
        if top_k > 0:
            kth = logits.topk(top_k).values[-1]
            logits[logits < kth] = float("-inf")
        if top_p < 1.0:
            sorted_logits, sorted_idx = torch.sort(logits, descending=True)
            probs = torch.softmax(sorted_logits, dim=-1)
            cumsum = torch.cumsum(probs, dim=-1)
            sorted_logits[(cumsum - probs) > top_p] = float("-inf")
            logits = sorted_logits
        probs = torch.softmax(logits, dim=-1)
        return torch.multinomial(probs, 1).item()
- label: wrong
  note: keeps exactly k and loses ties
  code: |
    import math
    import random
    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        t = max(temperature, 1e-8)
        z = [v / t for v in logits.tolist()]
        order = sorted(range(len(z)), key=z.__getitem__, reverse=True)
        if top_k > 0:
            order = order[:top_k]
        weights = [math.exp(z[i] - z[order[0]]) for i in order]
        if top_p < 1:
            total, above, n = sum(weights), 0.0, 0
            while n < len(order) and above <= top_p:
                above += weights[n] / total
                n += 1
            order, weights = order[:n], weights[:n]
        return random.choices(order, weights)[0]
- label: wrong
  note: nucleus measured before the top-k renormalisation
  code: |
    import math
    import random
    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        t = max(temperature, 1e-8)
        z = [v / t for v in logits.tolist()]
        order = sorted(range(len(z)), key=z.__getitem__, reverse=True)
        if top_k > 0:
            cut = z[order[top_k - 1]]
            order = [i for i in order if z[i] >= cut]
        weights = [math.exp(z[i] - z[order[0]]) for i in order]
        if top_p < 1:
            total, above, n = sum(math.exp(v - z[order[0]]) for v in z), 0.0, 0
            while n < len(order) and above <= top_p:
                above += weights[n] / total
                n += 1
            order, weights = order[:n], weights[:n]
        return random.choices(order, weights)[0]
