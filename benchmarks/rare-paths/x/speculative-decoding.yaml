- label: wrong
  note: "A residual with less than 0.001 of mass is taken for empty and the draw comes from the target row, so impossible tokens appear."
  witness: |
    p, q = torch.tensor([[0., .5, .5]]), torch.tensor([[.0005, .5, .4995]])
    sorted({speculative_decode(p, q, torch.tensor([0]))[0] for _ in range(100)})  # expected: [2]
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
