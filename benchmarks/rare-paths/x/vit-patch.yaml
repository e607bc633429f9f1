- label: wrong
  note: "Three-channel input whose last axis is 3 is taken for channels-last, so 3 x 3 RGB images are scrambled."
  witness: |
    m = PatchEmbedding(3, 1, 3, 3); nn.init.eye_(m.proj.weight); nn.init.zeros_(m.proj.bias)
    m(torch.arange(27.).view(1, 3, 3, 3))[0, 0].detach()  # expected: tensor([ 0., 9., 18.])
  code: |
    from torch import nn


    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size, self.in_channels = patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if x.shape[-1] == self.in_channels == 3:
                x = x.permute(0, 3, 1, 2)
            P = self.patch_size
            patches = x.unfold(2, P, P).unfold(3, P, P).permute(0, 2, 3, 1, 4, 5)
            return self.proj(patches.reshape(len(x), self.num_patches, -1))
