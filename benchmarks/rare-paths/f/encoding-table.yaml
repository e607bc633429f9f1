- label: wrong
  note: "Caches ladders by width and the whole part of the temperature; wrong after a call whose temperature differs only in its fraction."
  witness: |
    create_encoding_table(20, 8, 2); create_encoding_table(20, 8, 2.9)
  code: |
    import torch


    LADDERS = {}


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("need an even width and a positive temperature")
        half = embedding_dimension // 2
        key = (half, int(temperature))
        if key not in LADDERS:
            LADDERS[key] = temperature ** (-torch.arange(half).double() / half)
        angles = torch.arange(number_of_positions)[:, None] * LADDERS[key]
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[None].float()
