import torch
import torch.nn.functional as F

from harness.author import mistake, right


def interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic"):
    if pos_embed.dim() not in (2, 3):
        raise ValueError(f"pos_embed must have 2 or 3 axes, not {pos_embed.dim()}")
    if min(*src_size, *tgt_size) <= 0:
        raise ValueError(f"sides must be positive, not {src_size} and {tgt_size}")
    *batch, rows, dim = pos_embed.shape
    height, width = src_size
    if rows != num_prefix_tokens + height * width:
        raise ValueError(f"{rows} rows are not {num_prefix_tokens} + {height} × {width}")

    prefix, patches = pos_embed.split([num_prefix_tokens, height * width], dim=-2)
    image = patches.reshape(1, height, width, dim).permute(0, 3, 1, 2)  # channels first
    image = F.interpolate(image, size=tgt_size, mode=mode)  # corners are not aligned by default
    patches = image.permute(0, 2, 3, 1).reshape(*batch, -1, dim)
    return torch.cat([prefix, patches], dim=-2)


@right
def by_a_matrix_for_each_axis(table, src, tgt, prefix=0, mode="bicubic"):
    def weights(old, new):
        identity = torch.eye(old, device=table.device)[None, None]
        return F.interpolate(identity, size=(new, old), mode=mode)[0, 0]

    def resize(image):
        return weights(src[0], tgt[0]) @ image @ weights(src[1], tgt[1]).T

    return _resized(table, src, tgt, prefix, resize)


@right
def by_sampling(table, src, tgt, prefix=0, mode="bicubic"):
    def resize(image):
        if mode == "area":
            return F.adaptive_avg_pool2d(image, tgt)
        ys, xs = (torch.arange(side, device=image.device) for side in tgt)
        if mode == "nearest":
            return image[:, :, ys * src[0] // tgt[0]][..., xs * src[1] // tgt[1]]
        centres = torch.meshgrid((xs + 0.5) / tgt[1], (ys + 0.5) / tgt[0], indexing="xy")
        grid = 2 * torch.stack(centres, dim=2)[None] - 1
        return F.grid_sample(image, grid, mode, padding_mode="border", align_corners=False)

    return _resized(table, src, tgt, prefix, resize)


@mistake("The corners are aligned. Resize with align_corners=False, or leave it out.")
def corners_aligned(table, src, tgt, prefix=0, mode="bicubic"):
    options = {"align_corners": True} if "bi" in mode else {}
    return _interpolated(table, src, tgt, prefix, mode=mode, **options)


@mistake('align_corners is passed in every mode, but "nearest" and "area" refuse even False.')
def align_corners_always(table, src, tgt, prefix=0, mode="bicubic"):
    return _interpolated(table, src, tgt, prefix, mode=mode, align_corners=False)


@mistake(
    "The resizing is antialiased, as timm's is by default. This problem asks for no antialiasing."
)
def antialiased(table, src, tgt, prefix=0, mode="bicubic"):
    return _interpolated(table, src, tgt, prefix, mode=mode, antialias="bi" in mode)


@mistake('"nearest" takes the patch nearest each centre. In torch it takes floor(i·old/new).')
def nearest_exact(table, src, tgt, prefix=0, mode="bicubic"):
    return interpolate_pos_embed(table, src, tgt, prefix, mode.replace("nearest", "nearest-exact"))


@mistake("At some sizes a side comes out one short, as with scale_factor. Give the size itself.")
def by_scale_factor(table, src, tgt, prefix=0, mode="bicubic"):
    def resize(image):
        return F.interpolate(image, scale_factor=(tgt[0] / src[0], tgt[1] / src[1]), mode=mode)

    return _resized(table, src, tgt, prefix, resize)


@mistake("The resizing is always bicubic. That is only the default of mode.")
def mode_ignored(table, src, tgt, prefix=0, mode="bicubic"):
    return interpolate_pos_embed(table, src, tgt, prefix)


@mistake('Left out, mode acts as "bilinear". Its default is "bicubic".')
def default_bilinear(table, src, tgt, prefix=0, mode="bilinear"):
    return interpolate_pos_embed(table, src, tgt, prefix, mode)


@mistake("Patches and channels are mixed up by a reshape to (D, h, w). Moving an axis is permute.")
def never_permuted(table, src, tgt, prefix=0, mode="bicubic"):
    def resize(image):
        image = F.interpolate(image.permute(0, 2, 3, 1).reshape(image.shape), size=tgt, mode=mode)
        return image.reshape(1, *tgt, -1).permute(0, 3, 1, 2)

    return _resized(table, src, tgt, prefix, resize)


@mistake("The resized image is flattened channels first. Permute it back to (H, W, D) before that.")
def not_permuted_back(table, src, tgt, prefix=0, mode="bicubic"):
    def resize(image):
        return F.interpolate(image, size=tgt, mode=mode).reshape(1, *tgt, -1).permute(0, 3, 1, 2)

    return _resized(table, src, tgt, prefix, resize)


@mistake("The table is read as w rows of h patches. src_size is (height, width).")
def source_swapped(table, src, tgt, prefix=0, mode="bicubic"):
    return interpolate_pos_embed(table, src[::-1], tgt, prefix, mode)


@mistake("The new grid has W rows of H patches. tgt_size is (height, width).")
def target_swapped(table, src, tgt, prefix=0, mode="bicubic"):
    return interpolate_pos_embed(table, src, tgt[::-1], prefix, mode)


@mistake("Both sizes are read as (width, height). They are (height, width).")
def both_swapped(table, src, tgt, prefix=0, mode="bicubic"):
    return interpolate_pos_embed(table, src[::-1], tgt[::-1], prefix, mode)


@mistake("Nothing is resized when the patch count stays the same, but 2 × 3 is not 3 × 2.")
def same_count_shortcut(table, src, tgt, prefix=0, mode="bicubic"):
    resized = interpolate_pos_embed(table, src, tgt, prefix, mode)
    return table if resized.shape == table.shape else resized


@mistake("With equal sizes the table is returned unchecked. Check the arguments first.")
def shortcut_before_checks(table, src, tgt, prefix=0, mode="bicubic"):
    return table if src == tgt else interpolate_pos_embed(table, src, tgt, prefix, mode)


@mistake("The prefix rows are missing from the result. They should stay first, unchanged.")
def prefix_dropped(table, src, tgt, prefix=0, mode="bicubic"):
    return interpolate_pos_embed(table, src, tgt, prefix, mode)[..., prefix:, :]


@mistake("The prefix rows come last in the result. They should stay first.")
def prefix_last(table, src, tgt, prefix=0, mode="bicubic"):
    return interpolate_pos_embed(table, src, tgt, prefix, mode).roll(-prefix, dims=-2)


@mistake("A table with two axes comes back with three. Keep the rank that came in.")
def always_batched(table, src, tgt, prefix=0, mode="bicubic"):
    return interpolate_pos_embed(table, src, tgt, prefix, mode).reshape(1, -1, table.shape[-1])


@mistake("A table with three axes comes back with two. Keep the rank that came in.")
def never_batched(table, src, tgt, prefix=0, mode="bicubic"):
    return interpolate_pos_embed(table, src, tgt, prefix, mode).flatten(0, -2)


@mistake("The values are right, but no gradient reaches pos_embed. Do not detach it.")
def detached(table, src, tgt, prefix=0, mode="bicubic"):
    return interpolate_pos_embed(table.detach(), src, tgt, prefix, mode)


def _resized(table, src, tgt, prefix, resize):
    if not 2 <= table.dim() <= 3 or min(src + tgt) < 1:
        raise ValueError("bad rank or size")
    if table.shape[-2] != prefix + src[0] * src[1]:
        raise ValueError("bad row count")
    rows = table.flatten(0, -2)
    image = resize(rows[prefix:].T.reshape(1, -1, *src))
    rows = torch.cat([rows[:prefix], image[0].flatten(1).T])
    return rows if table.dim() == 2 else rows[None]


def _interpolated(table, src, tgt, prefix, **options):
    return _resized(table, src, tgt, prefix, lambda image: F.interpolate(image, tgt, **options))
