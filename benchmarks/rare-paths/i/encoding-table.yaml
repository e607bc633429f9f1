- label: wrong
  note: "When a cached table must grow, the new rows start again at position 0; it needs a longer call after a shorter one with the same width and temperature."
  witness: |
    create_encoding_table(2, 2, 50)
    create_encoding_table(3, 2, 50)[0, 2]  # should be (sin 2, cos 2)
  code: |
    import torch

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    _tables = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError('need an even width and a positive temperature')
        key = (embedding_dimension, temperature)
        table = _tables.get(key, torch.zeros(0, embedding_dimension))
        missing = number_of_positions - len(table)
        if missing > 0:
            angles = torch.arange(missing)[:, None] * ladder(embedding_dimension // 2, temperature)
            rows = torch.stack([angles.sin(), angles.cos()], -1).flatten(1).float()
            table = _tables[key] = torch.cat([table, rows])
        return table[None, :number_of_positions].clone()
