- label: wrong
  note: "The call that extends the cached table returns the cache itself, so changing that result in place spoils later calls."
  witness: |
    create_encoding_table(2, 4)
    create_encoding_table(5, 4).zero_()
    create_encoding_table(1, 4)  # should be 0, 1, 0, 1
  code: |
    import torch

    _tables = {}

    def _rows(start, stop, D, temperature):
        omega = temperature ** (-torch.arange(D // 2, dtype=torch.float64) / (D // 2))
        angles = torch.arange(start, stop, dtype=torch.float64)[:, None] * omega
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()[None]

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("need an even width and a positive temperature")
        key = (embedding_dimension, temperature)
        if key not in _tables:
            _tables[key] = _rows(0, number_of_positions, *key)
        have = _tables[key].shape[1]
        if have < number_of_positions:
            # cat makes a new tensor already
            _tables[key] = torch.cat([_tables[key], _rows(have, number_of_positions, *key)], 1)
            return _tables[key]
        return _tables[key][:, :number_of_positions].clone()
