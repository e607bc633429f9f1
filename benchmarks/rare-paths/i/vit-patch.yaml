- label: wrong
  note: "Guesses channels-last when the last axis equals 3 input channels, so 3 x 3 RGB images are permuted."
  witness: |
    m = PatchEmbedding(3, 1, 3, 3)
    m.proj.weight.data[:] = torch.eye(3)
    m.proj.bias.data[:] = 0
    m(torch.arange(27.0).view(1, 3, 3, 3))[0, 0]  # should be (0, 9, 18)
  code: |
    import torch
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.P, self.C = patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if x.shape[-1] == self.C == 3:  # (B, H, W, RGB)
                x = x.permute(0, 3, 1, 2)
            patches = x.unfold(2, self.P, self.P).unfold(3, self.P, self.P).permute(0, 2, 3, 1, 4, 5)
            return self.proj(patches.reshape(len(x), self.num_patches, -1))
