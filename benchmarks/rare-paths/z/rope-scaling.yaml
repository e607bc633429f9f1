- label: wrong
  note: "A factor of 1 returns the plain ladder before the method is checked, so an unknown method does not raise."
  witness: |
    scaled_frequencies(4, 100, 'linear', 1)  # expected: raises ValueError
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        power = -torch.arange(dim // 2).double() / (dim // 2)
        if factor == 1:
            return (float(base) ** power).float()
        if method == "position":
            return (float(base) ** power / factor).float()
        if method == "base":
            return (float(base * factor) ** power).float()
        raise ValueError("unknown method")
