- label: wrong
  note: "A cache miss returns a copy but a hit returns the stored table, so changing the second result in place spoils the third."
  witness: |
    create_encoding_table(3, 2, 50)
    create_encoding_table(3, 2, 50).add_(5)
    create_encoding_table(3, 2, 50)[0, 0].tolist()  # right: [0.0, 1.0]
  code: |
    import torch

    _tables = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError('need an even width and a positive temperature')
        key = (number_of_positions, embedding_dimension, temperature)
        if key in _tables:
            return _tables[key]
        m = embedding_dimension // 2
        a = torch.arange(number_of_positions, dtype=torch.float64)[:, None] * temperature ** (-torch.arange(m, dtype=torch.float64) / m)
        table = torch.stack([a.sin(), a.cos()], -1).flatten(1)[None].float()
        _tables[key] = table.clone()
        return table
