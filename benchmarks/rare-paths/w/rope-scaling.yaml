- label: wrong
  note: "Rungs are floored at float32's epsilon, which the slowest pass only with a huge base and factor."
  witness: |
    scaled_frequencies(512, 1000000, 'position', 64)[-1]  # expected: tensor(1.6491e-08)
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(method)
        power = -torch.arange(dim // 2).double() / (dim // 2)
        omega = base ** power / factor if method == "position" else (base * factor) ** power
        return omega.float().clamp(min=torch.finfo(torch.float32).eps)
