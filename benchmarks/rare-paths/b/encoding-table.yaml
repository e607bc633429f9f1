- label: wrong
  note: "Caches under the integer part of the temperature; stale for a second temperature with the same integer part and sizes."
  witness: |
    create_encoding_table(8, 4, 2.0)
    create_encoding_table(8, 4, 2.9)
  code: |
    import torch

    TABLES = {}


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("bad dimension or temperature")
        key = "%d:%d:%d" % (number_of_positions, embedding_dimension, temperature)
        if key not in TABLES:
            half = embedding_dimension // 2
            omega = temperature ** (-torch.arange(half).double() / half)
            angles = torch.arange(number_of_positions)[:, None] * omega
            TABLES[key] = torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[None].float()
        return TABLES[key].clone()
- label: right
  note: "Validates, caches by all three arguments, and hands out copies."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=32)
    def _table(rows, width, base):
        half = width // 2
        omega = base ** (-torch.arange(half, dtype=torch.float64) / half)
        angles = torch.arange(rows, dtype=torch.float64)[:, None] * omega
        return torch.stack([angles.sin(), angles.cos()], -1).reshape(1, rows, width).float()


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or embedding_dimension <= 0:
            raise ValueError("embedding_dimension must be positive and even")
        if temperature <= 0:
            raise ValueError("temperature must be positive")
        assert number_of_positions >= 0
        if number_of_positions == 1:
            return torch.tensor([[[0.0, 1.0] * (embedding_dimension // 2)]])
        return _table(number_of_positions, embedding_dimension, float(temperature)).clone()
