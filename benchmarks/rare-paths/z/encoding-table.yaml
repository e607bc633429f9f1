- label: wrong
  note: "A request for fewer positions than are cached returns a view of the cache, so changing it in place corrupts later tables."
  witness: |
    create_encoding_table(3, 2); create_encoding_table(2, 2).zero_()
    create_encoding_table(1, 2)  # expected: tensor([[[0., 1.]]])
  code: |
    import torch

    TABLES = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("bad width or temperature")
        key = (embedding_dimension, temperature)
        if key in TABLES and TABLES[key].shape[1] > number_of_positions:
            return TABLES[key][:, :number_of_positions].contiguous()
        m = embedding_dimension // 2
        a = torch.arange(number_of_positions).double()[:, None] * float(temperature) ** (-torch.arange(m).double() / m)
        TABLES[key] = torch.stack([a.sin(), a.cos()], -1).flatten(1)[None].float()
        return TABLES[key].clone()
