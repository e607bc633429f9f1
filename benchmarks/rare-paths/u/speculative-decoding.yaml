- label: wrong
  note: Floors the draft probability at 1e-8, so a very unlikely drafted token is rejected when it must be accepted.
  witness: |
    speculative_decode(torch.tensor([[2e-10, 0.7, 0.3]]), torch.tensor([[1e-10, 0.5, 0.5]]), torch.tensor([0]))  # expected: [0]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs, draft_probs, draft_tokens.tolist()):
            if torch.rand(()).item() < float(p[x]) / max(float(q[x]), 1e-8):
                out.append(x)
                continue
            rest = (p - q).clamp(min=0)
            out.append(int(torch.multinomial(rest if rest.sum() > 0 else p, 1)))
            break
        return out
