- label: wrong
  note: "An RGB input whose last axis is 3 is taken as channels-last, which scrambles a 3 by 3 image."
  witness: |
    m = PatchEmbedding(3, 1, 3, 3); m.proj.weight.data[:] = torch.eye(3); m.proj.bias.data.zero_()
    m(torch.arange(27.).reshape(1, 3, 3, 3))[0, 0].detach()  # expected: tensor([ 0., 9., 18.])
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class PatchEmbedding(nn.Module):
        def __init__(self, img_size, patch_size, in_channels, embed_dim):
            super().__init__()
            self.P, self.C = patch_size, in_channels
            self.num_patches = (img_size // patch_size) ** 2
            self.proj = nn.Linear(in_channels * patch_size ** 2, embed_dim)

        def forward(self, x):
            if self.C == 3 and x.shape[-1] == 3:
                x = x.permute(0, 3, 1, 2)
            return self.proj(F.unfold(x, self.P, stride=self.P).transpose(1, 2))
