- label: wrong
  note: "Computes (x + |x|) / 2, which overflows to infinity for finite inputs above 1.7e38."
  witness: |
    import torch
    relu(torch.tensor([3e38, -1.0]))
  code: |
    def relu(x):
        return (x + x.abs()) / 2
