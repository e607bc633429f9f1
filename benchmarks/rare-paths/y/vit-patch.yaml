- label: wrong
  note: "It guesses channels-last from the last axis, so it scrambles three-channel images of side 3."
  witness: |
    m = PatchEmbedding(3, 1, 3, 3)
    m.proj.weight.data[:] = torch.eye(3)
    m.proj.bias.data[:] = 0
    m(torch.arange(27.).view(1, 3, 3, 3))[0, 0]  # expected: [0, 9, 18]
  code: |
    import torch
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.p, self.c, self.n = patch_size, in_channels, img_size // patch_size
            self.num_patches = self.n ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if x.shape[-1] == self.c == 3:
                x = x.permute(0, 3, 1, 2)
            x = x.reshape(len(x), self.c, self.n, self.p, self.n, self.p)
            return self.proj(x.permute(0, 2, 4, 1, 3, 5).reshape(len(x), self.num_patches, -1))
