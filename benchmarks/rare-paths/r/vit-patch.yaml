- label: wrong
  note: "Offsets within a patch are stored as int8, which wraps once (patch_size - 1) * (img_size + 1) passes 127."
  witness: |
    m = PatchEmbedding(24, 8, 1, 1)
    m.proj.weight.data[:], m.proj.bias.data[:] = 0, 0
    m.proj.weight.data[0, -1] = 1
    m(torch.arange(576.0).view(1, 1, 24, 24))[0, 0, 0].item()  # expected: 175.0
  code: |
    import torch
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)
            inner, starts = torch.arange(patch_size), torch.arange(0, img_size, patch_size)
            self.offsets = (inner[:, None] * img_size + inner).flatten().to(torch.int8)
            self.corners = (starts[:, None] * img_size + starts).flatten()
        def forward(self, x):
            patches = x.flatten(2)[:, :, self.corners[:, None] + self.offsets]
            return self.proj(patches.transpose(1, 2).flatten(2))
