- label: wrong
  note: "Computes (x + |x|) / 2; the sum overflows to infinity for elements above half of the largest float32."
  witness: |
    relu(torch.tensor([3e38, -1.0]))
  code: |



    def relu(x):
        return (x + x.abs()) / 2
