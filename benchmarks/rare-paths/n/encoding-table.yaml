- label: wrong
  note: The cache hands out copies, except for a shorter request, which gets a view that the caller can spoil.
  witness: |
    create_encoding_table(4,2); create_encoding_table(2,2).zero_(); create_encoding_table(3,2)
  code: |
    import torch

    TABLES = {}
    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        n, d = number_of_positions, embedding_dimension
        if d % 2 or temperature <= 0:
            raise ValueError('bad arguments')
        t = TABLES.get((d, temperature))
        if t is not None and t.shape[1] > n:
            return t[:, :n].contiguous()
        a = torch.arange(n).double()[:, None] * temperature ** (-torch.arange(0, d, 2).double() / d)
        t = TABLES[d, temperature] = torch.stack([a.sin(), a.cos()], -1).reshape(1, n, d).float()
        return t.clone()
