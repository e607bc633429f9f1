- label: right
  note: loop with rand and multinomial
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        accepted = []
        for i in range(len(draft_tokens)):
            t = draft_tokens[i].item()
            ratio = target_probs[i, t].item() / max(draft_probs[i, t].item(), 1e-10)
            if torch.rand(1).item() < min(1.0, ratio):
                accepted.append(t)
            else:
                residual = torch.clamp(target_probs[i] - draft_probs[i], min=0)
                total = residual.sum()
                residual = residual / total if total > 0 else target_probs[i]
                accepted.append(torch.multinomial(residual, 1).item())
                break
        return accepted
- label: right
  note: vectorised acceptance, counts the leading run
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        K = draft_tokens.shape[0]
        rows = torch.arange(K)
        ratio = target_probs[rows, draft_tokens] / draft_probs[rows, draft_tokens]
        ok = torch.rand(K) < ratio
        n = int(((~ok).cumsum(0) < 1).sum())
        out = draft_tokens[:n].tolist()
        if n < K:
            residual = torch.relu(target_probs[n] - draft_probs[n])
            out.append(int(torch.distributions.Categorical(residual / residual.sum()).sample()))
        return out
- label: right
  note: plain Python with the random module
  code: |
    import random
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs.tolist(), draft_probs.tolist(), draft_tokens.tolist()):
            if random.random() * q[x] < p[x]:
                out.append(x)
                continue
            left = [max(0.0, a - b) for a, b in zip(p, q)]
            return out + random.choices(range(len(p)), weights=left if any(left) else p)
        return out
- label: wrong
  note: resamples from the target
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        accepted = []
        for i in range(len(draft_tokens)):
            t = draft_tokens[i].item()
            ratio = target_probs[i, t].item() / max(draft_probs[i, t].item(), 1e-10)
            if torch.rand(1).item() < min(1.0, ratio):
                accepted.append(t)
            else:
                residual = target_probs[i]
                total = residual.sum()
                residual = residual / total if total > 0 else target_probs[i]
                accepted.append(torch.multinomial(residual, 1).item())
                break
        return accepted
- label: wrong
  note: goes on after a rejection
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        accepted = []
        for i in range(len(draft_tokens)):
            t = draft_tokens[i].item()
            ratio = target_probs[i, t].item() / max(draft_probs[i, t].item(), 1e-10)
            if torch.rand(1).item() < min(1.0, ratio):
                accepted.append(t)
            else:
                residual = torch.clamp(target_probs[i] - draft_probs[i], min=0)
                total = residual.sum()
                residual = residual / total if total > 0 else target_probs[i]
                accepted.append(torch.multinomial(residual, 1).item())
        return accepted
- label: wrong
  note: one uniform draw for all positions
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        K = draft_tokens.shape[0]
        rows = torch.arange(K)
        ratio = target_probs[rows, draft_tokens] / draft_probs[rows, draft_tokens]
        ok = torch.rand(1) < ratio
        n = int(((~ok).cumsum(0) < 1).sum())
        out = draft_tokens[:n].tolist()
        if n < K:
            residual = torch.relu(target_probs[n] - draft_probs[n])
            out.append(int(torch.distributions.Categorical(residual / residual.sum()).sample()))
        return out
- label: wrong
  note: adds 1e-8 to the draft probability
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        K = draft_tokens.shape[0]
        rows = torch.arange(K)
        ratio = target_probs[rows, draft_tokens] / (draft_probs[rows, draft_tokens] + 1e-8)
        ok = torch.rand(K) < ratio
        n = int(((~ok).cumsum(0) < 1).sum())
        out = draft_tokens[:n].tolist()
        if n < K:
            residual = torch.relu(target_probs[n] - draft_probs[n])
            out.append(int(torch.distributions.Categorical(residual / residual.sum()).sample()))
        return out
