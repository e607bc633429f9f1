- label: wrong
  note: "Caches the ladder by the width and int(temperature), so 2.9 after 2 gets the ladder of 2."
  witness: |
    create_encoding_table(3, 4, 2)
    create_encoding_table(3, 4, 2.9)
  code: |
    import torch

    _ladders = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError('need an even width and a positive temperature')
        half = embedding_dimension // 2
        key = (half, int(temperature))
        if key not in _ladders:
            _ladders[key] = temperature ** (-torch.arange(half).double() / half)
        angles = torch.arange(number_of_positions).double()[:, None] * _ladders[key]
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[None].float()
