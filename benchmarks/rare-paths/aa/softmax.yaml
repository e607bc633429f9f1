- label: wrong
  note: "The shift is skipped when every logit is within 87 of zero, but the sum of many exponentials near that limit still overflows."
  witness: |
    import torch
    my_softmax(torch.full((16,), 86.5))[0].item()  # right: 0.0625
  code: |
    import torch

    def my_softmax(x, dim=-1):
        if x.abs().max() >= 87:
            x = x - x.amax(dim, keepdim=True).detach()
        e = x.double().exp()
        return (e / e.float().sum(dim, keepdim=True).double()).float()
