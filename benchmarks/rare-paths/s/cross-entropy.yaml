- label: right
  note: "No shift for small logits, a one-class path and rows in chunks."
  code: |
    def cross_entropy_loss(logits, targets):
        B, C = logits.shape
        assert targets.shape == (B,)
        if C == 1:
            return (logits - logits).sum()
        total = 0.0
        for x, t in zip(logits.double().split(24), targets.split(24)):
            if x.detach().abs().max() > 30:
                x = x - x.detach().amax(1, keepdim=True)
            total = total + (x.exp().sum(1).log() - x.gather(1, t[:, None])[:, 0]).sum()
        return (total / B).float()
