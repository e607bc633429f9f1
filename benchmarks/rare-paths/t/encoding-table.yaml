- label: wrong
  note: "The ladder is cached by width and int(temperature), so two temperatures with the same whole part share it."
  witness: |
    create_encoding_table(4, 4, 2.0)
    create_encoding_table(4, 4, 2.9)[0, 3]  # expected: tensor([ 0.1411, -0.9900, 0.9818, -0.1897])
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
