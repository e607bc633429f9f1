- label: wrong
  note: "Skips the normaliser when the logits already are log-probabilities; the gradient is then wrong."
  witness: |
    logits = torch.tensor([[0.2, 0.3, 0.5]]).log().requires_grad_()
    cross_entropy_loss(logits, torch.tensor([1])).backward()
    logits.grad
  code: |
    import torch


    def cross_entropy_loss(logits, targets):
        total = torch.logsumexp(logits, 1, keepdim=True)
        logp = logits if total.abs().max() < 1e-5 else logits - total
        return -logp.gather(1, targets[:, None]).mean()
- label: right
  note: "Validates shapes and targets, shifts in float64, and shortcuts a single class."
  code: |
    def cross_entropy_loss(logits, targets):
        if logits.dim() != 2 or targets.shape != logits.shape[:1]:
            raise ValueError("expected logits (B, C) and targets (B,)")
        if targets.is_floating_point():
            raise TypeError("targets must be integers")
        classes = logits.shape[1]
        if targets.min() < 0 or targets.max() >= classes:
            raise IndexError("target out of range")
        if classes == 1:
            return (logits - logits).sum()
        shifted = logits.double() - logits.detach().double().amax(1, keepdim=True)
        picked = shifted.gather(1, targets[:, None])[:, 0]
        loss = (shifted.exp().sum(1).log() - picked).mean()
        assert loss.dim() == 0
        return loss.to(logits.dtype)
