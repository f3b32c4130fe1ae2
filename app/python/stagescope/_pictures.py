"""Decodes pictures for the engine."""

import io

import numpy as np


def decode(data: memoryview, width: int, height: int, channels: int, rgb: bool) -> bytes:
    """The resized pixels as FP32 in 0..255, row by row."""
    try:
        from PIL import Image, ImageOps, UnidentifiedImageError
    except ImportError:
        raise ImportError("pictures need Pillow (pip install pillow); arrays do not") from None
    try:
        opened = Image.open(io.BytesIO(data))
    except UnidentifiedImageError:
        raise ValueError("its format is unknown") from None
    image = ImageOps.exif_transpose(opened) or opened
    size, bilinear = (width, height), Image.Resampling.BILINEAR
    if image.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip to 8
        grey = Image.fromarray(np.asarray(image, np.float32) / 257).resize(size, bilinear)
        return np.repeat(np.asarray(grey, np.float32), channels).tobytes()
    image = image.convert("RGB").resize(size, bilinear)
    if channels == 1:
        return np.asarray(image.convert("L"), np.float32).tobytes()
    return np.asarray(image, np.float32)[:, :, :: 1 if rgb else -1].tobytes()
