- label: wrong
  note: "A token whose key and value are both all zeros is masked as padding, though its features are ones and belong in the denominator."
  witness: |
    import torch
    linear_attention(torch.ones(1, 2, 1), torch.tensor([[[1.0], [0.0]]]), torch.tensor([[[6.0], [0.0]]]))
  code: |
    import torch
    import torch.nn.functional as F

    def linear_attention(Q, K, V):
        q, k = F.elu(Q) + 1, F.elu(K) + 1
        # phi(0) is 1, so zero padding has to be masked by hand
        k = k * ((K != 0).any(-1, keepdim=True) | (V != 0).any(-1, keepdim=True))
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
