- label: wrong
  note: "A cached table that is too short is extended with rows whose positions start again at 0, which shows when a table of over 128 rows follows a shorter one of the same width and temperature."
  witness: |
    create_encoding_table(10, 2)
    create_encoding_table(200, 2)[0, 128]  # right: tensor([ 0.7210, -0.6929])
  code: |
    import torch

    _tables = {}

    def rows(positions, D, temperature):
        omega = temperature ** (-torch.arange(D // 2, dtype=torch.float64) / (D // 2))
        angles = positions[:, None] * omega
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError('the width must be even and the temperature positive')
        key = (embedding_dimension, temperature)
        if key not in _tables:
            _tables[key] = rows(torch.arange(max(128, number_of_positions)), *key)
        missing = number_of_positions - len(_tables[key])
        if missing > 0:
            _tables[key] = torch.cat([_tables[key], rows(torch.arange(missing), *key)])
        return _tables[key][None, :number_of_positions].clone()
