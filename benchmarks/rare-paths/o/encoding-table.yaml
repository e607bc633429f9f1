- label: wrong
  note: "The ladder cache is keyed on int(temperature), so 2.5 after 2 is stale."
  witness: |
    create_encoding_table(2,4,2); create_encoding_table(2,4,2.9)  # expected: sin 0.587
  code: |
    import torch
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    CACHE = {}
    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        D = embedding_dimension
        if D % 2 or temperature <= 0:
            raise ValueError('bad arguments')
        key = D, int(temperature)
        if key not in CACHE:
            CACHE[key] = ladder(D // 2, temperature)
        a = torch.arange(number_of_positions)[:, None] * CACHE[key]
        return torch.stack([a.sin(), a.cos()], -1).flatten(1)[None].float()
