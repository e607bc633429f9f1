- label: wrong
  note: "When every row has its own segment, returns x without reordering."
  witness: |
    segment_means(torch.tensor([[1.],[2.]]),torch.tensor([1,0]),2)  # expected: 2, 1
  code: |
    import torch
    def segment_means(x, segments, K):
        n = torch.bincount(segments, minlength=K)
        if (n == 1).all():
            return x.clone()
        return x.new_zeros(K, x.shape[1]).index_add(0, segments, x) / n.clamp(min=1)[:, None]
