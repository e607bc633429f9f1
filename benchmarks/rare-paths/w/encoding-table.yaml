- label: wrong
  note: "The last table is kept and extended on demand, but the appended rows restart at position 0."
  witness: |
    create_encoding_table(10, 2)
    create_encoding_table(300, 2)[0, 256]  # expected: tensor([-0.9992, -0.0398])
  code: |
    import torch
    _last = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("need an even width and a positive temperature")
        key, m = (embedding_dimension, temperature), embedding_dimension // 2
        table = _last.get(key, torch.zeros(0, embedding_dimension))
        if len(table) < number_of_positions:
            pos = torch.arange(max(number_of_positions - len(table), 256)).double()
            angle = pos[:, None] * temperature ** (-torch.arange(m).double() / m)
            table = torch.cat([table, torch.stack([angle.sin(), angle.cos()], -1).flatten(1).float()])
        _last.clear()
        _last[key] = table
        return table[None, :number_of_positions].clone()
