- label: wrong
  note: "Averages x and |x|; the sum overflows to infinity for elements above half of float32's largest."
  witness: |
    relu(torch.tensor([3e38, -1.0]))
  code: |
    import torch


    def relu(x):
        return (x + x.abs()) / 2
