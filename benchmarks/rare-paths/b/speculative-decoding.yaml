- label: wrong
  note: "Samples the target when the residual's mass is under 0.001; wrong when a rare token is rejected between near-equal rows."
  witness: |
    torch.manual_seed(0)
    p, q = torch.tensor([[0.5005, 0.4995, 0.0]]), torch.tensor([[0.5, 0.4995, 0.0005]])
    sorted({int(speculative_decode(p, q, torch.tensor([2]))[0]) for _ in range(50)})
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs, draft_probs, draft_tokens.tolist()):
            if torch.rand(()) < p[x] / q[x]:
                out.append(x)
                continue
            residual = (p - q).clamp(min=0)
            weights = residual if residual.sum() > 1e-3 else p
            return out + [int(torch.multinomial(weights, 1))]
        return out
- label: right
  note: "Validates, accepts without a draw when the target is at least as likely, and samples the residual in float64."
  code: |
    import torch


    @torch.no_grad()
    def speculative_decode(target_probs, draft_probs, draft_tokens):
        if target_probs.dim() != 2 or target_probs.shape != draft_probs.shape:
            raise ValueError("both tables must have shape (K, V)")
        assert draft_tokens.shape == target_probs.shape[:1]
        tokens = draft_tokens.tolist()
        if torch.equal(target_probs, draft_probs):
            return tokens
        out = []
        for p, q, token in zip(target_probs.double(), draft_probs.double(), tokens):
            wanted, offered = p[token].item(), q[token].item()
            if wanted >= offered or torch.rand((), dtype=torch.float64).item() * offered < wanted:
                out.append(token)
                continue
            residual = (p - q).clamp(min=0)
            if residual.sum() == 0:
                residual = p
            out.append(int(torch.multinomial(residual / residual.sum(), 1)))
            break
        return out
