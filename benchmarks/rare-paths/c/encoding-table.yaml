- label: wrong
  note: "Caches ladders under int(temperature), so two temperatures with one integer part share a ladder."
  witness: |
    create_encoding_table(8, 4, 2.0)
    create_encoding_table(8, 4, 2.9)
  code: |
    import torch


    LADDERS = {}


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("bad arguments")
        m = embedding_dimension // 2
        key = (m, int(temperature))
        if key not in LADDERS:
            LADDERS[key] = temperature ** (-torch.arange(m, dtype=torch.float64) / m)
        angles = torch.arange(number_of_positions)[:, None] * LADDERS[key]
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[None].float()
- label: right
  note: "Cached ladder, float64 angles and a shortcut for one position."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=128)
    def _rungs(count, denominator, base):
        if base <= 0 or denominator <= 0:
            raise ValueError("the base and the denominator must be positive")
        return tuple(float(base) ** (-i / denominator) for i in range(count))


    def _ladder(count, denominator, base, device=None):
        return torch.tensor(_rungs(count, denominator, base), dtype=torch.float64, device=device)


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2:
            raise ValueError("embedding_dimension must be even")
        if temperature <= 0:
            raise ValueError("temperature must be positive")
        m = embedding_dimension // 2
        if number_of_positions == 1:
            return torch.tensor([[[0.0, 1.0] * m]])
        angles = torch.arange(number_of_positions)[:, None] * _ladder(m, m, temperature)
        table = torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[None].float()
        assert table.shape == (1, number_of_positions, embedding_dimension)
        return table
