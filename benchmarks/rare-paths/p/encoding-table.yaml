- label: wrong
  note: The ladder is cached under int(temperature), so two temperatures with the same whole part share one.
  witness: |
    create_encoding_table(9, 4, 2.0)
    create_encoding_table(9, 4, 2.9)[0, 8]  # expected: tensor([ 0.9894, -0.1455, -0.9999, -0.0146])
  code: |
    import torch
    _ladders = {}
    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError('bad width or temperature')
        m = embedding_dimension // 2
        key = (m, int(temperature))
        if key not in _ladders:
            _ladders[key] = temperature ** (-torch.arange(m).double() / m)
        a = torch.arange(number_of_positions)[:, None] * _ladders[key]
        return torch.stack([a.sin(), a.cos()], -1).flatten(1)[None].float()
