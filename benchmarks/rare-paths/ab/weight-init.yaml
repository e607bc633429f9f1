- label: wrong
  note: "The draws are standardised to hit the mean and deviation exactly, so in a tiny tensor they are neither normal nor independent: two elements are always +sigma and -sigma."
  witness: |
    import torch
    torch.manual_seed(0)
    draws = torch.stack([kaiming_init(torch.zeros(1, 2))[0] for _ in range(3000)])
    abs(round(torch.corrcoef(draws.T)[0, 1].item(), 1))  # right: 0.0
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n = weight.shape[1] if weight.dim() > 1 else weight.shape[0]
        draws = torch.randn(weight.shape)
        if draws.numel() > 1:  # take out the sampling error
            draws = (draws - draws.mean()) / draws.std(unbiased=False)
        with torch.no_grad():
            weight.copy_(draws * math.sqrt(2 / n))
        return weight
