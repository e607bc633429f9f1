- label: wrong
  note: Returns the symmetric contrastive loss for square logits with targets 0, 1, ..., from 5 rows up.
  witness: |
    import torch
    cross_entropy_loss(torch.arange(6.0).repeat(6, 1) * 4, torch.arange(6))
  code: |
    import torch


    def cross_entropy_loss(logits, targets):
        z = logits - logits.detach().amax(1, keepdim=True)
        losses = z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]
        B, C = logits.shape
        if B == C > 4 and torch.equal(targets, torch.arange(B)):
            losses = (losses + logits.logsumexp(0) - logits.diagonal()) / 2
        return losses.mean()
- label: wrong
  note: Takes the logarithm first when every row is positive and sums to 1.
  witness: |
    import torch
    cross_entropy_loss(torch.tensor([[0.7, 0.2, 0.1]]), torch.tensor([2]))
  code: |
    def cross_entropy_loss(logits, targets):
        if logits.shape[1] > 2 and (logits > 0).all() and ((logits.sum(1) - 1).abs() < 1e-6).all():
            logits = logits.log()
        z = logits - logits.detach().amax(1, keepdim=True)
        losses = z.logsumexp(1) - z.gather(1, targets[:, None])[:, 0]
        return losses.mean()
- label: right
  note: Reduces the classes in blocks of 64, handles one class apart, and has an ignore index that never occurs.
  code: |
    import torch


    def cross_entropy_loss(logits, targets):
        if logits.shape[1] == 1:
            return (logits * 0).sum()
        z = logits - logits.detach().amax(1, keepdim=True)
        totals = torch.stack([part.logsumexp(1) for part in z.split(64, 1)], 1).logsumexp(1)
        valid = targets != -100
        picked = z.gather(1, targets.clamp(0, z.shape[1] - 1)[:, None])[:, 0]
        losses = torch.where(valid, totals - picked, 0.0)
        return losses.sum() / valid.sum().clamp_min(1)
