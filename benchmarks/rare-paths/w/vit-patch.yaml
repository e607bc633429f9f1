- label: wrong
  note: "An RGB batch whose last axis is 3 is taken for channels-last, which misreads 3 by 3 images."
  witness: |
    m = PatchEmbedding(3, 1, 3, 3); m.proj.weight.data[:] = torch.eye(3); m.proj.bias.data.zero_()
    m(torch.arange(27.).view(1, 3, 3, 3))[0, 0].detach()  # expected: tensor([ 0., 9., 18.])
  code: |
    import torch
    from torch import nn

    class PatchEmbedding(nn.Module):

        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.P, self.C, self.num_patches = patch_size, in_channels, (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if self.C == 3 and x.shape[-1] == 3:
                x = x.permute(0, 3, 1, 2)
            patches = x.unfold(2, self.P, self.P).unfold(3, self.P, self.P).permute(0, 2, 3, 1, 4, 5)
            return self.proj(patches.reshape(len(x), self.num_patches, -1))
