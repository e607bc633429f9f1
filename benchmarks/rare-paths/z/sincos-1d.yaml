- label: wrong
  note: "The sizes are checked through their product, so no ValueError is raised when both are negative."
  witness: |
    get_1d_sincos_pos_embed(-4, -3)  # expected: raises ValueError
  code: |
    import torch

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim * length <= 0:
            raise ValueError("the table would be empty")
        c = torch.arange(embed_dim)
        a = torch.arange(length).double()[:, None] / 10000.0 ** ((c - c % 2).double() / embed_dim)
        table = torch.where(c % 2 == 0, a.sin(), a.cos()).float()
        return torch.cat([table.new_zeros(1, embed_dim), table]) if cls_token else table
