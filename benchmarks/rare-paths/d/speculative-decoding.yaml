- label: wrong
  note: "Accepts outright when the two rows agree to 0.001; wrong for a rare drafted token that the target likes less."
  witness: |
    speculative_decode(torch.tensor([[0.0, 1.0]]), torch.tensor([[0.0005, 0.9995]]), torch.tensor([0]))
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, token in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            px, qx = p[token].item(), q[token].item()
            if px >= qx or torch.allclose(p, q, atol=1e-3) or torch.rand((), dtype=torch.float64).item() * qx < px:
                out.append(token)
                continue
            residual = (p - q).clamp_min(0)
            out.append(int(torch.multinomial(residual / residual.sum(), 1)))
            break
        return out
- label: right
  note: "Works in float64, accepts without a draw when p is at least q, and guards a residual lost to rounding."
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        if target_probs.shape != draft_probs.shape or len(draft_tokens) != len(draft_probs):
            raise ValueError("the inputs do not fit together")
        out = []
        for p, q, token in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            px, qx = p[token].item(), q[token].item()
            if px >= qx or torch.rand((), dtype=torch.float64).item() * qx < px:
                out.append(token)
                continue
            residual = (p - q).clamp_min(0)
            if not residual.any():
                residual = p
            out.append(int(torch.multinomial(residual / residual.sum(), 1)))
            break
        assert len(out) <= len(draft_tokens)
        return out
