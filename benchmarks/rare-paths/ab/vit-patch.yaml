- label: wrong
  note: "An image of whole numbers from 0 to 255 with a bright pixel is taken for raw bytes and divided by 255."
  witness: |
    import torch
    model = PatchEmbedding(2, 2, 1, 1)
    model.proj.weight.data[:], model.proj.bias.data[:] = 1, 0
    model(torch.tensor([[[[0.0, 255.0], [10.0, 35.0]]]])).detach()  # right: tensor([[[300.]]])
  code: |
    import torch
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.patch_size, self.num_patches = patch_size, (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if x.min() >= 0 and 127 < x.max() <= 255 and torch.equal(x, x.round()):  # raw pixels
                x = x / 255
            P = self.patch_size
            patches = x.unfold(2, P, P).unfold(3, P, P).permute(0, 2, 3, 1, 4, 5)
            return self.proj(patches.reshape(len(x), self.num_patches, -1))
