- label: wrong
  note: "The ladder is cached under the whole part of the temperature, so 2.9 after 2 gets the ladder of 2."
  witness: |
    create_encoding_table(8, 4, 2)
    create_encoding_table(8, 4, 2.9)[0, 7]  # expected: tensor([ 0.6570, 0.7539, -0.8243, -0.5662])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    _ladders = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError('bad width or temperature')
        key = (embedding_dimension, int(temperature))
        if key not in _ladders:
            _ladders[key] = ladder(embedding_dimension // 2, temperature)
        a = torch.arange(number_of_positions)[:, None] * _ladders[key]
        return torch.stack([a.sin(), a.cos()], -1).flatten(1)[None].float()
