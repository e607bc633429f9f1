- label: wrong
  note: Keeps the last table under its arguments run together as text, so (1, 12) then (11, 2) collide.
  witness: |
    import torch
    create_encoding_table(1, 12)
    create_encoding_table(11, 2)
  code: |
    import torch


    _LAST = {}


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("need an even width and a positive temperature")
        key = f"{number_of_positions}{embedding_dimension}{temperature}"
        if key in _LAST:
            return _LAST[key].clone()
        m = embedding_dimension // 2
        omega = float(temperature) ** (-torch.arange(m, dtype=torch.float64) / m)
        angles = torch.arange(number_of_positions, dtype=torch.float64)[:, None] * omega
        table = torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[None].float()
        _LAST.clear()
        _LAST[key] = table.clone()
        return table
- label: right
  note: Serves copies of prefixes of cached tables, and evicts after 16 keys.
  code: |
    import torch


    _TABLES = {}


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("need an even width and a positive temperature")
        key = (embedding_dimension, float(temperature))
        if key in _TABLES and _TABLES[key].shape[1] >= number_of_positions:
            return _TABLES[key][:, :number_of_positions].clone()
        m = embedding_dimension // 2
        omega = float(temperature) ** (-torch.arange(m, dtype=torch.float64) / m)
        angles = torch.arange(number_of_positions, dtype=torch.float64)[:, None] * omega
        table = torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[None].float()
        if len(_TABLES) >= 16:
            _TABLES.clear()
        _TABLES[key] = table.clamp(-1, 1)
        return table
