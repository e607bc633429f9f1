- label: wrong
  note: "A cached table is extended from its last position and not the next, so a later, longer request past 512 rows is shifted by one."
  witness: |
    create_encoding_table(4, 2)
    create_encoding_table(600, 2)[0, -1]  # expected: tensor([ 0.8645, -0.5026])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    _tables = {}
    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("bad width or temperature")
        def rows(start, count):
            a = torch.arange(start, start + count)[:, None] * ladder(embedding_dimension // 2, temperature)
            return torch.stack([a.sin(), a.cos()], -1).flatten(1).float()
        key = (embedding_dimension, temperature)
        if key not in _tables:
            _tables[key] = rows(0, max(512, number_of_positions))
        table = _tables[key]
        if len(table) < number_of_positions:
            table = _tables[key] = torch.cat([table, rows(len(table) - 1, number_of_positions - len(table))])
        return table[None, :number_of_positions].clone()
