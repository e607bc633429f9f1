version: 1
title: Resizing a position table
difficulty: hard
tags: [vision, tables, interpolation, gradients]
order: 140
requires: [sincos-2d]
statement: |
  A vision transformer trained on 14 × 14 patches has learned one vector for each of them. To
  fine-tune it on larger images you need more vectors, and a learned table has no formula to extend.
  So the table is treated as a small image with $D$ channels, and resized.

  `pos_embed` holds $P$ = `num_prefix_tokens` rows for class or register tokens, then one row for
  each patch of the $h \times w$ grid `src_size`, in row-major order. Its shape is $(P + hw, D)$ or
  $(1, P + hw, D)$.

  1. The $P$ prefix rows have no place in the image. They stay first, unchanged.
  2. Resize the rest to `tgt_size` = $(H, W)$, as `torch.nn.functional.interpolate` does in `mode`,
     with corners not aligned and no antialiasing. You may call it.
  3. Return the new patches in row-major order, after the prefix, with the rank that came in.

  Gradients must flow back to `pos_embed`, since some models resize on every forward pass. Sizes at
  which `"nearest"` depends on float rounding do not occur.

  Raise `ValueError` if `pos_embed` has another rank than 2 or 3, if a side of either size is ≤ 0,
  or if the number of rows is not $P + hw$.
signature: interpolate_pos_embed(pos_embed, src_size, tgt_size, num_prefix_tokens=0, mode="bicubic")
sizes:
  h: {min: 1, max: 24}
  w: {min: 1, max: 24}
  H: {min: 1, max: 40}
  W: {min: 1, max: 40}
  D: {min: 1, max: 512}
arguments:
  # Small values, as in real tables: a float32 coordinate's error grows with the side and the slope.
  pos_embed: {type: array, shape: [[num_prefix_tokens + h * w, D], [1, num_prefix_tokens + h * w, D]], scale: [0.1, 0.02]}
  src_size: {type: computed, value: "(h, w)", about: The height and width of the grid that the table has.}
  tgt_size: {type: computed, value: "(H, W)", about: The height and width of the grid that it should have.}
  num_prefix_tokens: {type: integer, min: 0, max: 8}
  mode: {type: choice, values: [nearest, bilinear, bicubic, area]}
constraints:
  - |-
    mode != 'nearest' or max(h, w, H, W) <= 13
    # With `"nearest"`, no side of either grid is longer than 13.
  - D * (num_prefix_tokens + h * w + H * W) <= 8192
returns: A float32 tensor of shape (P + H·W, D), or (1, P + H·W, D) if `pos_embed` has three axes.
groups:
  bicubic: {with: {num_prefix_tokens: 0, mode: bicubic}, cases: 24}
  other modes: {with: {num_prefix_tokens: 0, mode: {values: [nearest, bilinear, area]}}, cases: 42}
  prefix tokens: {with: {num_prefix_tokens: {min: 1}, pos_embed: {scale: [1, 100]}, h: {max: 5}, w: {max: 5}}}
  large grids: {with: {h: {min: 13}, w: {min: 13}, H: {min: 7}, W: {min: 16}, D: {max: 3}}, cases: 8, weight: 0.5}
  as many patches:
    with: {h: {max: 8}, w: {max: 8}, H: {type: either, options: [{type: computed, value: w}, {type: computed, value: h}]}, W: {type: computed, value: h * w // H}}
    cases: 20
    weight: 0.5
  gradients:
    with: {h: {max: 5}, w: {max: 5}, H: {max: 5}, W: {max: 5}, D: {max: 16}}
    gradients: [pos_embed]
  bad rank:
    with: {pos_embed: {shape: [[num_prefix_tokens + h * w], [1, 1, num_prefix_tokens + h * w, D], [1, num_prefix_tokens + h * w, D, 1]]}, D: {max: 8}, h: {max: 4}, w: {max: 4}}
    raises: ValueError
    cases: 10
    weight: 0.25
  bad size:
    with: {h: {min: -2, max: 3}, w: {min: -2, max: 3}, H: {min: -1, max: 3}, W: {min: -1, max: 3}, D: {max: 4}, pos_embed: {shape: [[num_prefix_tokens + abs(h * w), D], [1, num_prefix_tokens + abs(h * w), D]]}}
    # One side is zero, or one size has negative sides and the row count still fits.
    when: "sorted([h, w, H, W])[0] == 0 < sorted([h, w, H, W])[1] or max(h, w) < 0 < min(H, W) or H * W < 0 < min(h, w)"
    raises: ValueError
    cases: 48
    weight: 0.25
  bad row count:
    with:
      h: {max: 4}
      w: {max: 4}
      D: {max: 8}
      H: {type: either, options: [{type: computed, value: h}, {type: computed, value: h + 2}]}
      W: {type: computed, value: w}
      pos_embed: {shape: [[num_prefix_tokens + h * w + 1, D], [1, num_prefix_tokens + h * w + 1, D], [num_prefix_tokens + 2 * h * w, D], [1, num_prefix_tokens + h * w - 1, D]]}
    raises: ValueError
    cases: 16
    weight: 0.25
edges:
  a table with two axes: pos_embed.ndim == 2
  nearest and area modes: mode in ('nearest', 'area')
cases: 236
examples:
  - args: {pos_embed: [[[9.0], [0.0], [4.0]]], src_size: [1, 2], tgt_size: [1, 4], num_prefix_tokens: 1, mode: bilinear}
    output: [[[9.0], [0.0], [1.0], [3.0], [4.0]]]
    explanation: |
      The 9 is the prefix. The new patches' centres fall at −0.25, 0.25, 0.75 and 1.25 on the old
      grid, and the outer two take the edge's value. Aligned corners would give 0, 1.33, 2.67, 4.
  - args: {pos_embed: [[[1.0, 10.0], [2.0, 20.0], [3.0, 30.0], [4.0, 40.0]]], src_size: [2, 2], tgt_size: [1, 2], num_prefix_tokens: 0, mode: area}
    output: [[[2.0, 20.0], [3.0, 30.0]]]
    explanation: Each new patch is the mean of one column of the grid. The two channels never mix.
  - args: {pos_embed: [[0.0], [1.0]], src_size: [2, 1], tgt_size: [4, 1]}
    output: [[-0.105469], [0.226562], [0.773438], [1.105469]]
    explanation: Bicubic interpolation overshoots, and that is left as it is.
  - args: {pos_embed: [[1.0], [2.0], [3.0]], src_size: [1, 2], tgt_size: [1, 2]}
    raises: ValueError
    explanation: Three rows are not 0 + 1 × 2, even though there is nothing to resize.
regressions:
  # 11 * (15 / 11) is just under 15, so a scale factor gives one patch too few.
  - args: {pos_embed: [[0.1], [0.3], [0.2], [0.0], [0.4], [0.1], [0.2], [0.5], [0.3], [0.0], [0.1]], src_size: [11, 1], tgt_size: [15, 1]}
  - args: {pos_embed: [[1.0, 2.0], [3.0, 5.0]], src_size: [1, 2], tgt_size: [1, 1]}
  - args: {pos_embed: [[[1.0]]], src_size: [1, 1], tgt_size: [1, 1]}
  - {args: {pos_embed: [[1.0], [2.0]], src_size: [1, 2], tgt_size: [-2, -2]}, raises: ValueError}
hints:
  - "`F.interpolate` wants (batch, channels, height, width), but the table has its channels last. A reshape alone cannot move an axis."
  - Split off the prefix, give the patches their two grid axes, and only then move the channels. Undo both afterwards, in reverse order.
  - Ask for a size, since a scale factor can round a side down. The modes "nearest" and "area" refuse any `align_corners`, even False. Counting axes from the end serves both ranks.
pictures:
  - {kind: heatmap, code: "torch.cat([interpolate_pos_embed(torch.arange(16.0)[:, None].sin(), (4, 4), (24, 24), 0, mode).reshape(24, 24) for mode in ('nearest', 'bilinear', 'bicubic')], dim=1)", x: column, y: row, caption: "One channel of a 4 × 4 table at 24 × 24: nearest, bilinear and bicubic."}
