- label: wrong
  note: "Takes rows that are positive and sum to 1 for probabilities; wrong when the logits happen to look so."
  witness: |
    cross_entropy_loss(torch.tensor([[0.25, 0.75]]), torch.tensor([0]))
  code: |
    import torch


    def cross_entropy_loss(logits, targets):
        if (logits > 0).all() and ((logits.sum(1) - 1).abs() < 1e-5).all():
            logp = logits.log()
        else:
            shifted = logits - logits.amax(1, keepdim=True)
            logp = shifted - torch.logsumexp(shifted, 1, keepdim=True)
        return -logp.gather(1, targets[:, None]).mean()
- label: right
  note: "Checks the targets, shifts each row by its maximum and skips the mean for one row."
  code: |
    import torch


    def cross_entropy_loss(logits, targets):
        if logits.dim() != 2 or targets.shape != logits.shape[:1]:
            raise ValueError("expected (B, C) logits and (B,) targets")
        if targets.min() < 0 or targets.max() >= logits.shape[1]:
            raise IndexError("a target is out of range")
        shifted = logits - logits.detach().amax(1, keepdim=True)
        losses = torch.logsumexp(shifted, 1) - shifted.gather(1, targets[:, None])[:, 0]
        if len(losses) == 1:
            return losses[0]
        return losses.mean()
