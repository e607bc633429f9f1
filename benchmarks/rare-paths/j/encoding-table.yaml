- label: wrong
  note: "The ladder is cached under the whole part of the temperature, so 2.9 after 2.0 at one width reuses the old ladder."
  witness: |
    create_encoding_table(3, 4, 2.0)
    create_encoding_table(3, 4, 2.9)
  code: |
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    _ladders = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError('need an even width and a positive temperature')
        key = (embedding_dimension, int(temperature))
        if key not in _ladders:
            _ladders[key] = ladder(temperature, embedding_dimension // 2)
        angles = torch.arange(number_of_positions)[:, None] * _ladders[key]
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[None].float()
