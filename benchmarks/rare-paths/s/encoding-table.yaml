- label: right
  note: "A table that doubles, copied out, and a one-position path."
  code: |
    import functools
    import torch

    @functools.lru_cache(maxsize=32)
    def _ladder(count, denominator, base):
        """Shared float64 rungs: never changed, never handed out."""
        assert count >= 1 and denominator > 0 and base > 0
        if count == 1:
            return torch.ones(1, dtype=torch.float64)
        return float(base) ** (-torch.arange(count, dtype=torch.float64) / denominator)

    _TABLES = {}

    def _rows(count, denominator, base, length):
        """Cosines and sines of positions 0 .. length - 1, from a table that doubles."""
        key = (count, denominator, float(base))
        held = _TABLES.get(key)
        if held is None or len(held[0]) < length:
            size = 16 if held is None else len(held[0])
            while size < length:
                size *= 2
            angle = torch.arange(size, dtype=torch.float64)[:, None] * _ladder(*key)
            if len(_TABLES) >= 8:
                _TABLES.clear()
            held = _TABLES[key] = (angle.cos().float(), angle.sin().float())
        return held[0][:length], held[1][:length]

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("the width must be even and the temperature positive")
        half = embedding_dimension // 2
        if number_of_positions == 1:
            return torch.tensor([0.0, 1.0]).repeat(1, 1, half)
        cos, sin = _rows(half, half, temperature, number_of_positions)
        return torch.stack((sin, cos), -1).reshape(1, number_of_positions, embedding_dimension)
