- label: wrong
  note: "A draft row that is certain of its token is taken for greedy decoding and checked against the target's argmax, not at random."
  witness: |
    {tuple(speculative_decode(torch.tensor([[0.6, 0.4]]), torch.tensor([[1.0, 0.0]]), torch.tensor([0]))) for _ in range(100)}  # should hold (1,) too
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs, draft_probs, draft_tokens.tolist()):
            if q[x] == 1:  # a greedy draft is verified greedily
                accepted = int(p.argmax()) == x
            else:
                accepted = torch.rand(()).item() < p[x].item() / q[x].item()
            if not accepted:
                residual = (p.double() - q.double()).clamp(min=0)
                return out + [int(torch.multinomial(residual if residual.any() else p, 1))]
            out.append(x)
        return out
