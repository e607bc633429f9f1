- label: wrong
  note: "A residual of mass below 0.001 is taken for rounding, and the draw is made from the target instead."
  witness: |
    speculative_decode(torch.tensor([[0., .9995, .0005]]), torch.tensor([[.0005, .9995, 0.]]), torch.tensor([0]))  # expected: [2]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs, draft_probs, draft_tokens.tolist()):
            if torch.rand(()).item() < p[x].item() / q[x].item():
                out.append(x)
                continue
            residual = (p - q).clamp(min=0)
            if residual.sum() < 1e-3:
                residual = p
            return out + [int(torch.multinomial(residual, 1))]
        return out
