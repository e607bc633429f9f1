- label: right
  note: annotated-transformer div_term
  code: |
    import math
    import torch


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 != 0:
            raise ValueError("embedding_dimension must be even")
        if temperature <= 0:
            raise ValueError("temperature must be positive")
        position = torch.arange(number_of_positions).unsqueeze(1)
        div_term = torch.exp(torch.arange(0, embedding_dimension, 2) * (-math.log(temperature) / embedding_dimension))
        pe = torch.zeros(number_of_positions, embedding_dimension)
        pe[:, 0::2] = torch.sin(position * div_term)
        pe[:, 1::2] = torch.cos(position * div_term)
        return pe.unsqueeze(0)
- label: right
  note: nested lists and math
  code: |
    import math
    import torch


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("bad arguments")
        rows = []
        for p in range(number_of_positions):
            row = []
            for i in range(0, embedding_dimension, 2):
                angle = p / temperature ** (i / embedding_dimension)
                row += [math.sin(angle), math.cos(angle)]
            rows.append(row)
        return torch.tensor([rows])
- label: right
  note: one sine with a quarter-turn phase, float32, in place
  code: |
    import math
    import torch


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension & 1 or not temperature > 0:
            raise ValueError("bad arguments")
        c = torch.arange(embedding_dimension)
        w = temperature ** (-(c - c % 2) / embedding_dimension)
        p = torch.arange(number_of_positions, dtype=torch.float32).view(1, -1, 1)
        return (p * w).add_((c % 2) * (math.pi / 2)).sin_()
- label: wrong
  note: no leading axis
  code: |
    import math
    import torch


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 != 0:
            raise ValueError("embedding_dimension must be even")
        if temperature <= 0:
            raise ValueError("temperature must be positive")
        position = torch.arange(number_of_positions).unsqueeze(1)
        div_term = torch.exp(torch.arange(0, embedding_dimension, 2) * (-math.log(temperature) / embedding_dimension))
        pe = torch.zeros(number_of_positions, embedding_dimension)
        pe[:, 0::2] = torch.sin(position * div_term)
        pe[:, 1::2] = torch.cos(position * div_term)
        return pe
- label: wrong
  note: exponent doubled twice
  code: |
    import math
    import torch


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature <= 0:
            raise ValueError("bad arguments")
        rows = []
        for p in range(number_of_positions):
            row = []
            for i in range(0, embedding_dimension, 2):
                angle = p / temperature ** (2 * i / embedding_dimension)
                row += [math.sin(angle), math.cos(angle)]
            rows.append(row)
        return torch.tensor([rows])
- label: wrong
  note: temperature zero is not rejected
  code: |
    import math
    import torch


    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 or temperature < 0:
            raise ValueError("bad arguments")
        rows = []
        for p in range(number_of_positions):
            row = []
            for i in range(0, embedding_dimension, 2):
                angle = p / temperature ** (i / embedding_dimension)
                row += [math.sin(angle), math.cos(angle)]
            rows.append(row)
        return torch.tensor([rows])
- label: wrong
  note: ladder cached by width only
  code: |
    import math
    import torch


    _ladders = {}

    def create_encoding_table(number_of_positions, embedding_dimension, temperature=10000.0):
        if embedding_dimension % 2 != 0:
            raise ValueError("embedding_dimension must be even")
        if temperature <= 0:
            raise ValueError("temperature must be positive")
        position = torch.arange(number_of_positions).unsqueeze(1)
        div_term = torch.exp(torch.arange(0, embedding_dimension, 2) * (-math.log(temperature) / embedding_dimension))
        div_term = _ladders.setdefault(embedding_dimension, div_term)
        pe = torch.zeros(number_of_positions, embedding_dimension)
        pe[:, 0::2] = torch.sin(position * div_term)
        pe[:, 1::2] = torch.cos(position * div_term)
        return pe.unsqueeze(0)
