- label: wrong
  note: "An RGB input whose last axis is 3 is taken for channels-last, which is wrong for images of side 3."
  witness: |
    import torch
    torch.manual_seed(0)
    PatchEmbedding(3, 3, 3, 2)(torch.arange(27.0).reshape(1, 3, 3, 3)).detach()  # expected: tensor([[[5.6844, 4.1175]]])
  code: |
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.P, self.C = patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if x.shape[-1] == self.C == 3:
                x = x.permute(0, 3, 1, 2)
            p = x.unfold(2, self.P, self.P).unfold(3, self.P, self.P).permute(0, 2, 3, 1, 4, 5)
            return self.proj(p.reshape(len(x), self.num_patches, -1))
