- label: wrong
  note: Keeps the last ladder under base times factor, which identifies it only for the base method.
  witness: |
    import torch
    scaled_frequencies(8, 10000, "position", 4)
    scaled_frequencies(8, 20000, "position", 2)
  code: |
    import torch


    _LAST = {}


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError("unknown method")
        share = torch.arange(dim // 2, dtype=torch.float64) / (dim // 2)
        omega = float(base) ** -share / factor if method == "position" else float(base * factor) ** -share
        key = (dim, method, base * factor)
        if _LAST.get("key") == key:
            omega = _LAST["omega"]
        _LAST.update(key=key, omega=omega)
        return omega.float()
- label: right
  note: Caches on all four arguments, and special-cases factor 1 and a single rung.
  code: |
    import torch


    _CACHE = {}


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError("unknown method")
        if dim == 2:
            return torch.tensor([1 / factor if method == "position" else 1.0], dtype=torch.float32)
        key = (dim, base, "base" if factor == 1 else method, factor)
        if key in _CACHE:
            return _CACHE[key].clone()
        share = torch.arange(dim // 2, dtype=torch.float64) / (dim // 2)
        omega = float(base) ** -share / factor if method == "position" else float(base * factor) ** -share
        omega = omega.clamp(1e-15, 1)
        if len(_CACHE) < 50:
            _CACHE[key] = omega.float()
        return omega.float()
