- label: wrong
  note: "Memoises the table and hands out the same tensor, so a caller's change in place spoils later calls."
  witness: |
    create_encoding_table(2, 4).mul_(10)
    create_encoding_table(2, 4)
  code: |
    import torch
    from functools import lru_cache

    @lru_cache(maxsize=16)
    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("need an even width and a positive temperature")
        half = embedding_dimension // 2
        omega = temperature ** (-torch.arange(half, dtype=torch.float64) / half)
        angles = torch.arange(number_of_positions)[:, None] * omega
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[None].float()
