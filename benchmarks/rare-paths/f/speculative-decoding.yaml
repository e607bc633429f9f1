- label: wrong
  note: "Draws from the target when the residual's mass is under 0.001; gives impossible tokens after a rejection where the two rows nearly agree."
  witness: |
    torch.manual_seed(0); sorted({int(speculative_decode(torch.tensor([[0.0, 0.5, 0.5]]), torch.tensor([[0.0005, 0.5, 0.4995]]), torch.tensor([0]))[0]) for _ in range(50)})
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, token in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if torch.rand((), dtype=torch.float64) < p[token] / q[token]:
                out.append(token)
                continue
            residual = (p - q).clamp(min=0)
            if residual.sum() < 1e-3:
                residual = p
            return out + [int(torch.multinomial(residual, 1))]
        return out
