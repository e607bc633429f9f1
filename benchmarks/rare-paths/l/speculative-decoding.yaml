- label: wrong
  note: "If the residual's mass is below 1e-6 it draws from the target instead, which gives impossible tokens after a very rare drafted token is rejected."
  witness: |
    speculative_decode(torch.tensor([[0.0, 1e-8, 1.0]]), torch.tensor([[1e-8, 0.0, 1.0]]), torch.tensor([0]))
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if torch.rand((), dtype=torch.float64) < p[x] / q[x]:
                out.append(x)
                continue
            residual = (p - q).clamp(min=0)
            if residual.sum() < 1e-6:
                residual = p
            return out + [int(torch.multinomial(residual / residual.sum(), 1))]
        return out
