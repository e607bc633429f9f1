- label: right
  note: logits minus logsumexp, indexed by arange
  code: |
    import torch


    def cross_entropy_loss(logits, targets):
        log_probs = logits - torch.logsumexp(logits, dim=-1, keepdim=True)
        return -log_probs[torch.arange(targets.shape[0]), targets].mean()
- label: right
  note: shifts by the maximum, then gathers
  code: |
    import torch


    def cross_entropy_loss(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        shifted = logits - logits.max(dim=1, keepdim=True)[0]
        log_sum = torch.log(torch.exp(shifted).sum(dim=1))
        correct = shifted.gather(1, targets.unsqueeze(1)).squeeze(1)
        return (log_sum - correct).mean()
- label: right
  note: log_softmax and nll_loss, which the page does not ban
  code: |
    import torch
    import torch.nn.functional as F


    def cross_entropy_loss(logits, targets):
        return F.nll_loss(F.log_softmax(logits, dim=1), targets)
- label: wrong
  note: log of softmax
  code: |
    import torch


    def cross_entropy_loss(logits, targets):
        log_probs = torch.log(torch.softmax(logits, dim=-1))
        return -log_probs[torch.arange(targets.shape[0]), targets].mean()
- label: wrong
  note: sum for mean
  code: |
    import torch


    def cross_entropy_loss(logits, targets):
        log_probs = logits - torch.logsumexp(logits, dim=-1, keepdim=True)
        return -log_probs[torch.arange(targets.shape[0]), targets].sum()
- label: wrong
  note: global maximum, so low rows underflow
  code: |
    import torch


    def cross_entropy_loss(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        shifted = logits - logits.max()
        log_sum = torch.log(torch.exp(shifted).sum(dim=1))
        correct = shifted.gather(1, targets.unsqueeze(1)).squeeze(1)
        return (log_sum - correct).mean()
- label: wrong
  note: 1e-9 inside the log caps the loss
  code: |
    import torch


    def cross_entropy_loss(logits, targets):
        log_probs = torch.log(torch.softmax(logits, dim=-1) + 1e-9)
        return -log_probs[torch.arange(targets.shape[0]), targets].mean()
