- label: wrong
  note: "Floors the rungs at float32's epsilon; the last ones are too fast when a base near a million meets a large factor."
  witness: |
    scaled_frequencies(128, 1000000, 'position', 64)[-1].item()
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        exponent = -torch.arange(0, dim, 2, dtype=torch.float64) / dim
        if method == 'position':
            omega = base ** exponent / factor
        elif method == 'base':
            omega = (base * factor) ** exponent
        else:
            raise ValueError(f'unknown method {method!r}')
        return omega.float().clamp_min(torch.finfo(torch.float32).eps)  # no dead rungs
