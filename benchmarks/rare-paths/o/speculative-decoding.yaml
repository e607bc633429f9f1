- label: wrong
  note: "The residual is cut to its 64 likeliest tokens."
  witness: |
    p=torch.ones(1,200)/199; p[0,0]=0; q=torch.eye(200)[:1]; len({speculative_decode(p,q,torch.tensor([0]))[0] for _ in range(2000)})  # expected: 199
  code: |
    import torch
    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs, draft_probs, draft_tokens.tolist()):
            if torch.rand(()) < p[x] / q[x]:
                out.append(x)
                continue
            r = (p - q).clamp(min=0)
            v, i = (r if r.any() else p).topk(min(64, len(r)))
            return out + [int(i[torch.multinomial(v, 1)])]
        return out
