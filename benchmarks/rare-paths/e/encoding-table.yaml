- label: wrong
  note: "Caches the ladder under the width and the whole part of the temperature; wrong after a call at that width whose temperature differs only in its fraction."
  witness: |
    create_encoding_table(8, 4, 2.0)
    create_encoding_table(8, 4, 2.9)
  code: |
    import torch


    _LADDERS = {}


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("the width must be even and the temperature positive")
        half = embedding_dimension // 2
        key = (half, int(temperature))
        if key not in _LADDERS:
            _LADDERS[key] = temperature ** (-torch.arange(half).double() / half)
        angles = torch.arange(number_of_positions)[:, None] * _LADDERS[key]
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[None].float()
