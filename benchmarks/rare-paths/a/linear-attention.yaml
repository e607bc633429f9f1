- label: wrong
  note: Takes a tensor whose rows are positive and sum to 1 for ready-made features.
  witness: |
    import torch
    x = torch.tensor([[[0.8, 0.1, 0.1], [0.1, 0.1, 0.8]]])
    linear_attention(x, x.clone(), torch.tensor([[[10.0], [-10.0]]]))
  code: |
    import torch


    def _phi(x):
        if x.shape[-1] > 2 and (x > 0).all() and ((x.sum(-1) - 1).abs() < 1e-5).all():
            return x
        return torch.where(x > 0, x + 1, x.clamp_max(0).exp())


    def linear_attention(Q, K, V):
        q, k = _phi(Q), _phi(K)
        state = k.transpose(1, 2) @ V
        total = q @ k.sum(1)[:, :, None]
        return q @ state / (total + 1e-6)
- label: right
  note: Builds its state in chunks of 64, skips exp for positive inputs, and floors the total below its minimum.
  code: |
    import torch


    def _phi(x):
        if (x > 0).all():
            return x + 1
        return torch.where(x > 0, x + 1, x.clamp_max(0).exp())


    def linear_attention(Q, K, V):
        q, k = _phi(Q), _phi(K)
        if K.shape[1] == 1:
            state = k.transpose(1, 2) * V
        else:
            state = sum(a.transpose(1, 2) @ b for a, b in zip(k.split(64, 1), V.split(64, 1)))
        total = q @ k.sum(1)[:, :, None]
        total = total.clamp_min(1e-3)
        return q @ state / (total + 1e-6)
