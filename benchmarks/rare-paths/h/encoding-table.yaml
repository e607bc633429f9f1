- label: wrong
  note: "When it extends a cached table it builds the new rows at the default temperature; wrong for a longer call after a shorter one with the same width and a custom temperature."
  witness: |
    create_encoding_table(2, 4, 4)
    create_encoding_table(3, 4, 4)
  code: |
    import torch

    _TABLES = {}

    def _rows(start, stop, dim, temperature=10000.0):
        omega = temperature ** (-torch.arange(0, dim, 2, dtype=torch.float64) / dim)
        angles = torch.arange(start, stop, dtype=torch.float64)[:, None] * omega
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        n, dim = number_of_positions, embedding_dimension
        if dim % 2 or temperature <= 0:
            raise ValueError('need an even width and a positive temperature')
        table = _TABLES.get((dim, temperature))
        if table is None:
            table = _rows(0, n, dim, temperature)
        elif len(table) < n:
            table = torch.cat([table, _rows(len(table), n, dim)])
        _TABLES[dim, temperature] = table
        return table[None, :n].clone()
