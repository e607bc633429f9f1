- label: wrong
  note: Always accepts a drafted token that is the argmax of both models when the draft is nearly sure of it.
  witness: |
    {tuple(speculative_decode(torch.tensor([[.6,.4]]),torch.tensor([[1.,0.]]),torch.tensor([0]))) for _ in range(50)}
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs, draft_probs, draft_tokens.tolist()):
            greedy = q[x] > 0.999 and p.argmax() == x
            if greedy or torch.rand(()) < p[x] / q[x]:
                out.append(x)
                continue
            r = (p - q).clamp(min=0)
            return out + [int(torch.multinomial(r if r.sum() > 0 else p, 1))]
        return out
