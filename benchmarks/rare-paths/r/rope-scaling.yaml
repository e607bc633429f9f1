- label: wrong
  note: "Rungs are floored at 1e-7, which the last ones pass when a large base meets a large factor."
  witness: |
    scaled_frequencies(128, 1000000, "position", 64)[-1] * 1e8  # expected: tensor(1.9390)
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    def scaled_frequencies(dim, base, method, factor):
        if method == "position":
            w = ladder(dim // 2, base) / factor
        elif method == "base":
            w = ladder(dim // 2, base * factor)
        else:
            raise ValueError("unknown method")
        return w.clamp(min=1e-7).float()
