- label: wrong
  note: "Fills the table in blocks of 1024 rows and forgets a partial last block; wrong from 1025 to 2047 positions."
  witness: |
    create_encoding_table(1030, 4)
  code: |
    import torch


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2:
            raise ValueError("embedding_dimension must be even")
        if temperature <= 0:
            raise ValueError("temperature must be positive")
        half = embedding_dimension // 2
        omega = float(temperature) ** (-torch.arange(half, dtype=torch.float64) / half)
        table = torch.zeros(number_of_positions, embedding_dimension)
        block = min(number_of_positions, 1024)
        for i in range(number_of_positions // block):
            rows = slice(i * block, (i + 1) * block)
            angles = torch.arange(rows.start, rows.stop)[:, None] * omega
            table[rows, 0::2] = angles.sin()
            table[rows, 1::2] = angles.cos()
        return table[None]
- label: right
  note: "Caches float64-built tables by all three arguments and hands out copies."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=16)
    def _table(count, half, base):
        omega = base ** (-torch.arange(half, dtype=torch.float64) / half)
        angles = torch.arange(count, dtype=torch.float64)[:, None] * omega
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2:
            raise ValueError("embedding_dimension must be even")
        if temperature <= 0:
            raise ValueError("temperature must be positive")
        half = embedding_dimension // 2
        if number_of_positions < 0:
            raise ValueError("number_of_positions must not be negative")
        table = _table(int(number_of_positions), half, float(temperature)).clone()
        assert table.shape == (number_of_positions, embedding_dimension)
        return table[None]
