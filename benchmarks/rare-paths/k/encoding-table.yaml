- label: right
  note: "Global tables that grow by appending the missing rows, copies returned, one-position path."
  code: |
    import torch

    _TABLES = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2:
            raise ValueError("embedding_dimension must be even")
        if temperature <= 0:
            raise ValueError("temperature must be positive")
        half = embedding_dimension // 2
        if number_of_positions == 1:
            return torch.tensor([0.0, 1.0]).repeat(1, 1, half)
        key = (half, float(temperature))
        table = _TABLES.get(key, torch.empty(0, embedding_dimension))
        if len(table) < number_of_positions:
            omega = key[1] ** (-torch.arange(half, dtype=torch.float64) / half)
            angle = torch.arange(len(table), number_of_positions, dtype=torch.float64)[:, None] * omega
            new = torch.stack([angle.sin(), angle.cos()], -1).flatten(1).float()
            table = _TABLES[key] = torch.cat([table, new])
        return table[None, :number_of_positions].clone()
