- label: wrong
  note: "The ladder is cached by width and int(temperature), so a second temperature with the same whole part gets the first one's ladder."
  witness: |
    create_encoding_table(4, 4, 2)
    create_encoding_table(4, 4, 2.9)[0, 3]  # expected: tensor([ 0.1411, -0.9900, 0.9818, -0.1897])
  code: |
    import torch


    _LADDERS = {}


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("the width must be even and the temperature positive")
        m = embedding_dimension // 2
        key = (m, int(temperature))
        if key not in _LADDERS:
            _LADDERS[key] = float(temperature) ** (-torch.arange(m, dtype=torch.float64) / m)
        angle = torch.arange(number_of_positions)[:, None] * _LADDERS[key]
        return torch.stack([angle.sin(), angle.cos()], -1).flatten(1)[None].float()
