- label: wrong
  note: Caches the ladder under the temperature's whole part, so 2.0 and 2.9 share one.
  witness: |
    create_encoding_table(3, 4, 2.0)
    create_encoding_table(3, 4, 2.9)[0, 2]  # expected: tensor([ 0.9093, -0.4161, 0.9225, 0.3861])
  code: |
    import torch

    _ladders = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError('bad arguments')
        m = embedding_dimension // 2
        key = (m, int(temperature))
        if key not in _ladders:
            _ladders[key] = float(temperature) ** (-torch.arange(m).double() / m)
        a = torch.arange(number_of_positions).double()[:, None] * _ladders[key]
        return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()[None]
