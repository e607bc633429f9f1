- label: wrong
  note: "The branch-free (x + |x|) / 2 overflows to inf for finite inputs above half of float32's range."
  witness: |
    relu(torch.tensor([3e38, -1.0]))
  code: |
    def relu(x):
        return (x + x.abs()) * 0.5  # branch-free, no mask
