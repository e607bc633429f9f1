- label: wrong
  note: "The loop over blocks of 512 rows stops one short, so with 513, 1025 or 1537 positions the last row stays that of position 0."
  witness: |
    create_encoding_table(513, 2)[0, -1]  # expected: [0.079518, -0.996833]
  code: |
    import torch

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError('bad width or temperature')
        m = embedding_dimension // 2
        w = temperature ** (-torch.arange(m).double() / m)
        table = torch.tensor([0.0, 1.0]).repeat(1, number_of_positions, m)
        for start in range(0, number_of_positions - 1, 512):
            stop = min(start + 512, number_of_positions)
            a = torch.arange(start, stop)[:, None] * w
            table[0, start:stop] = torch.stack([a.sin(), a.cos()], -1).flatten(1)
        return table
