- label: wrong
  note: "An RGB batch whose last axis has size 3 is taken to be channels-last, which scrambles 3 x 3 images."
  witness: |
    import torch
    model = PatchEmbedding(3, 1, 3, 3)
    model.proj.weight.data[:] = torch.eye(3); model.proj.bias.data[:] = 0
    model(torch.arange(27.0).reshape(1, 3, 3, 3))[0, 0].tolist()  # right: [0.0, 9.0, 18.0]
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
            if x.shape[-1] == self.C == 3:
                x = x.permute(0, 3, 1, 2)
            patches = x.unfold(2, self.P, self.P).unfold(3, self.P, self.P).permute(0, 2, 3, 1, 4, 5)
            return self.proj(patches.reshape(len(x), self.num_patches, -1))
