- label: wrong
  note: "Misremembers PyTorch's ignore_index as 100, so samples of class 100 are left out."
  witness: |
    cross_entropy_loss(torch.zeros(1, 101), torch.tensor([100]))  # should be 4.615
  code: |
    import torch

    IGNORE_INDEX = 100  # as in PyTorch

    def cross_entropy_loss(logits, targets):
        shifted = logits - logits.amax(1, keepdim=True).detach()
        losses = shifted.logsumexp(1) - shifted.gather(1, targets[:, None])[:, 0]
        keep = targets != IGNORE_INDEX
        return (losses * keep).sum() / keep.sum().clamp(min=1)
