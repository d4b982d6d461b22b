"""Images, checked and put in a form that every provider takes."""

import asyncio
import base64
import binascii
import io
from typing import NamedTuple

from balcao.core.errors import Invalid, TooLarge
from balcao.core.i18n import _
from balcao.core.routing import MIB

#: Its data URL then fits the 5 MB that the strictest provider takes.
MAX_IMAGE_BYTES = 3 * MIB
MAX_SENT_IMAGE_BYTES = 8 * MIB
MAX_PIXELS = 64_000_000
#: Providers scale larger images down anyway.
LONGEST_SIDE = 2048

_IMAGE_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


class Picture(NamedTuple):
    media_type: str
    content: bytes

    @property
    def data_url(self) -> str:
        return f"data:{self.media_type};base64,{base64.b64encode(self.content).decode()}"


async def checked_image(data_url: str, field: str) -> Picture:
    """A client's image, in a form that every provider takes."""
    head, _comma, encoded = data_url.partition(",")
    malformed = Invalid(_("{field} must be an image as a base64 data URL.", field=field))
    if not (head.startswith("data:image/") and head.endswith(";base64")):
        raise malformed
    if len(encoded) > MAX_SENT_IMAGE_BYTES * 4 // 3 + 4:
        raise TooLarge(_("The file is larger than {size} MiB.", size=MAX_SENT_IMAGE_BYTES // MIB))
    try:
        content = base64.b64decode(encoded)
    except (binascii.Error, ValueError) as error:
        raise malformed from error
    return await asyncio.to_thread(as_picture, content)


def as_picture(content: bytes) -> Picture:
    """The image as it is, or as an upright JPEG of a size that a model takes."""
    from PIL import ExifTags, Image, ImageOps

    too_large = TooLarge(_("The image has more than {size} megapixels.", size=MAX_PIXELS // 10**6))
    try:
        image = Image.open(io.BytesIO(content), formats=_IMAGE_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise too_large
        kind = Image.MIME[image.format or ""]
        fits = len(content) <= MAX_IMAGE_BYTES and max(image.size) <= LONGEST_SIDE
        # Not every provider takes a GIF, or turns a photo as its EXIF says.
        turned = image.getexif().get(ExifTags.Base.Orientation, 1) != 1
        if fits and not turned and image.format in ("PNG", "JPEG", "WEBP"):
            image.load()
        else:
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
            page = Image.new("RGB", upright.size, "white")
            page.paste(upright, mask=upright)
            page.save(smaller := io.BytesIO(), "JPEG", quality=85)
            kind, content = "image/jpeg", smaller.getvalue()
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Invalid(_("The image is damaged, or is not a PNG, JPEG, WebP or GIF.")) from error
    return Picture(kind, content)
