- label: wrong
  note: "An input whose last axis equals in_channels is taken to be channels-last, which misreads an image whose side equals its channel count."
  witness: |
    from torch import nn
    m = PatchEmbedding(3, 1, 3, 3); nn.init.eye_(m.proj.weight); nn.init.zeros_(m.proj.bias)
    m(torch.arange(27.).reshape(1, 3, 3, 3)).detach()[0, 0]  # expected: tensor([ 0., 9., 18.])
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
            if self.C in (3, 4) and x.shape[-1] == self.C:  # RGB or RGBA, channels last
                x = x.permute(0, 3, 1, 2)
            p = x.unfold(2, self.P, self.P).unfold(3, self.P, self.P)
            return self.proj(p.permute(0, 2, 3, 1, 4, 5).reshape(len(x), self.num_patches, -1))
