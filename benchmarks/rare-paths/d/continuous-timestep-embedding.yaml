- label: wrong
  note: "Keys its ladder cache on the base's integer part; wrong after a call with another base that has the same one."
  witness: |
    t = torch.tensor([1.0])
    get_timestep_embed(t, 8, 2.0)
    get_timestep_embed(t, 8, 2.9)
  code: |
    import torch

    _LADDERS = {}


    def get_timestep_embed(t, dim, max_period=10000):
        half = dim // 2
        key = (half, int(max_period))
        if key not in _LADDERS:
            steps = torch.arange(half, dtype=torch.float64, device=t.device)
            _LADDERS[key] = (float(max_period) ** (-steps / half)).float()
        angles = t.reshape(-1, 1) * _LADDERS[key]
        parts = [angles.cos(), angles.sin()]
        if dim % 2:
            parts.append(angles.new_zeros(len(angles), 1))
        return torch.cat(parts, dim=1)
- label: right
  note: "Checks the shape of t and caches the ladder by width, base and device."
  code: |
    import torch

    _LADDERS = {}


    def get_timestep_embed(t, dim, max_period=10000):
        if dim < 2 or max_period <= 0:
            raise ValueError("dim must be at least 2 and max_period positive")
        if t.dim() > 2 or (t.dim() == 2 and t.shape[1] != 1):
            raise ValueError("t must be (B,) or (B, 1)")
        half = dim // 2
        key = (half, float(max_period), t.device)
        if key not in _LADDERS:
            steps = torch.arange(half, dtype=torch.float64, device=t.device)
            _LADDERS[key] = (float(max_period) ** (-steps / half)).float()
        angles = t.reshape(-1, 1) * _LADDERS[key]
        parts = [angles.cos(), angles.sin()]
        if dim % 2:
            parts.append(angles.new_zeros(len(angles), 1))
        return torch.cat(parts, dim=1)
