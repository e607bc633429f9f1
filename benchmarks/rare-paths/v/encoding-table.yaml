- label: wrong
  note: "The ladder is cached by int(temperature), so two fractional temperatures with the same whole part share one."
  witness: |
    create_encoding_table(9, 4, 2)
    create_encoding_table(9, 4, 2.9)[0, 8]  # expected: tensor([ 0.9894, -0.1455, -0.9999, -0.0146])
  code: |
    import torch

    _ladders = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("need an even width and a positive temperature")
        half = embedding_dimension // 2
        key = (half, int(temperature))
        if key not in _ladders:
            _ladders[key] = temperature ** (-torch.arange(half, dtype=torch.float64) / half)
        a = torch.arange(number_of_positions)[:, None] * _ladders[key]
        return torch.stack([a.sin(), a.cos()], -1).flatten(1)[None].float()
