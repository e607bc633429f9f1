- label: right
  note: "Cached swap indices and signs, and paths for zero sines and a single pair."
  code: |
    import functools
    import torch

    @functools.lru_cache(maxsize=16)
    def _swap(D):
        index = torch.arange(D)
        return index ^ 1, (index % 2 * 2 - 1).to(torch.int8)

    def apply_rotary_emb(x, cos, sin):
        D = x.shape[-1]
        assert D % 2 == 0 and cos.shape == sin.shape
        if not sin.any():
            return x * cos
        index, sign = _swap(D)
        partner = x.flip(-1) if D == 2 else x[..., index]
        return x * cos + partner * (sin * sign)
