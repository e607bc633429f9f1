from torch import nn

from harness.author import mistake, right


class PatchEmbedding(nn.Module):
    def __init__(self, img_size, patch_size, in_channels, embed_dim):
        super().__init__()
        self.patch_size = patch_size
        self.num_patches = (img_size // patch_size) ** 2
        self.proj = nn.Linear(in_channels * patch_size**2, embed_dim)

    def forward(self, x):
        B, C, H, W = x.shape
        P = self.patch_size
        grid = x.reshape(B, C, H // P, P, W // P, P)
        patches = grid.permute(0, 2, 4, 1, 3, 5)  # (B, patch row, patch column, C, P, P)
        return self.proj(patches.reshape(B, self.num_patches, C * P * P))


@right
class ByUnfold(PatchEmbedding):
    def forward(self, x):
        return self.proj(nn.functional.unfold(x, self.patch_size, stride=self.patch_size).mT)


@right
class ByConvolution(PatchEmbedding):
    def forward(self, x):
        kernels = self.proj.weight.unflatten(1, (-1, self.patch_size, self.patch_size))
        return nn.functional.conv2d(x, kernels, self.proj.bias, self.patch_size).flatten(2).mT


@right
class ByAConvolutionLayer(PatchEmbedding):
    def __init__(self, img_size, patch_size, in_channels, embed_dim):
        super().__init__(img_size, patch_size, in_channels, embed_dim)
        self.proj = nn.Conv2d(in_channels, embed_dim, patch_size, patch_size)

    def forward(self, x):
        return self.proj(x).flatten(2).mT


@mistake("The image is only reshaped, so a token is a run of pixels, not a square. Permute too.")
class OnlyReshaped(PatchEmbedding):
    def forward(self, x):
        return self.proj(x.reshape(len(x), self.num_patches, -1))


@mistake(
    "A patch is flattened as (row, column, channel), as in MAE's patchify. This problem asks for "
    "(channel, row, column), the order of a convolution's weight."
)
class ChannelsLast(PatchEmbedding):
    def forward(self, x):
        return _embed(self, x, (0, 2, 4, 3, 5, 1))


@mistake("The patches are listed column by column. They should be listed row by row.")
class ColumnMajor(PatchEmbedding):
    def forward(self, x):
        return _embed(self, x, (0, 4, 2, 1, 3, 5))


@mistake("Rows and columns are swapped within each patch. The order is (channel, row, column).")
class PatchesTransposed(PatchEmbedding):
    def forward(self, x):
        return _embed(self, x, (0, 2, 4, 1, 5, 3))


@mistake("The channel axis stays in front of the patch axes, so tokens mix different patches.")
class ChannelsInFront(PatchEmbedding):
    def forward(self, x):
        return _embed(self, x, (0, 1, 2, 4, 3, 5))


@mistake("A token's pixels are spread over the image. Split each axis as (n, P), not as (P, n).")
class Scattered(PatchEmbedding):
    def forward(self, x):
        P, n = self.patch_size, x.shape[-1] // self.patch_size
        patches = x.reshape(len(x), -1, P, n, P, n).permute(0, 3, 5, 1, 2, 4)
        return self.proj(patches.reshape(len(x), self.num_patches, -1))


@mistake("num_patches is a float. It should be an int: divide with //.")
class FloatCount(ByUnfold):
    def __init__(self, img_size, patch_size, in_channels, embed_dim):
        super().__init__(img_size, patch_size, in_channels, embed_dim)
        self.num_patches = (img_size / patch_size) ** 2


@mistake("proj has no bias, as in CLIP. This problem asks for one, which is the layer's default.")
class NoBias(PatchEmbedding):
    def __init__(self, img_size, patch_size, in_channels, embed_dim):
        super().__init__(img_size, patch_size, in_channels, embed_dim)
        self.proj.bias = None


def _embed(model, x, order):
    P, n = model.patch_size, x.shape[-1] // model.patch_size
    patches = x.reshape(len(x), -1, n, P, n, P).permute(order)
    return model.proj(patches.reshape(len(x), model.num_patches, -1))
