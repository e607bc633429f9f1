- label: wrong
  note: Memoises the verdict by token and probabilities, so repeated rows and tokens are not judged independently.
  witness: |
    import torch
    p, q = torch.tensor([[0.4, 0.6]] * 2), torch.tensor([[0.8, 0.2]] * 2)
    sorted({tuple(map(int, speculative_decode(p, q, torch.tensor([0, 0])))) for _ in range(100)})
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        draws = {}
        out = []
        for i, token in enumerate(draft_tokens.tolist()):
            p, q = target_probs[i].double(), draft_probs[i].double()
            ratio = (p[token] / q[token]).item()
            u = torch.rand((), dtype=torch.float64).item()
            u = draws.setdefault((token, p[token].item(), q[token].item()), u)
            if u < ratio:
                out.append(token)
                continue
            residual = (p - q).clamp_min(0)
            if residual.sum() <= 0:
                residual = p
            return out + [int(torch.multinomial(residual, 1))]
        return out
- label: right
  note: Returns early for equal tables, floors q below its minimum, and skips the draw for a one-token residual.
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        assert target_probs.shape == draft_probs.shape
        if torch.equal(target_probs, draft_probs):
            return draft_tokens.tolist()
        out = []
        for i, token in enumerate(draft_tokens.tolist()):
            p, q = target_probs[i].double(), draft_probs[i].double()
            ratio = min(1.0, p[token].item() / max(q[token].item(), 1e-30))
            u = torch.rand((), dtype=torch.float64).item()
            if u < ratio:
                out.append(token)
                continue
            residual = (p - q).clamp_min(0)
            if residual.sum() <= 0:
                residual = p
            if int((residual > 0).sum()) == 1:
                return out + [int(residual.argmax())]
            return out + [int(torch.multinomial(residual, 1))]
        return out
