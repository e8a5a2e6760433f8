"""The logo. An upload is drawn afresh as a PNG, so none of its own bytes is ever served."""

from io import BytesIO

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page
from PIL import Image, ImageOps

from narrator.club.models import Club
from narrator.paths import PACKAGE

MOST_BYTES = 5_000_000
MOST_PIXELS = 4096  # on a side, as uploaded
_KEPT_AT = (512, 512)
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def as_png(upload: UploadedFile) -> bytes:
    if (upload.size or 0) > MOST_BYTES:
        raise forms.ValidationError(f"A logo can be {MOST_BYTES // 1_000_000} MB at most.")
    too_large = forms.ValidationError(f"A logo can be {MOST_PIXELS:,} pixels a side at most.")
    try:
        with Image.open(upload, formats=_FORMATS) as sent:
            if max(sent.size) > MOST_PIXELS:
                raise too_large
            upright = ImageOps.exif_transpose(sent)
            if upright.mode == "I;16":  # whose greys `convert` would turn white
                upright = upright.point(lambda grey: grey / 256)
            picture = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise forms.ValidationError("That is not a whole PNG, JPEG, WebP or GIF picture.") from None
    picture.thumbnail(_KEPT_AT)
    picture.info.clear()
    picture.save(drawn := BytesIO(), "PNG")
    return drawn.getvalue()


@cache_control(public=True, max_age=5 * 60)
@conditional_page
def logo(request: HttpRequest) -> HttpResponse:
    """One address for every page to name, so that none needs a query."""
    if own := Club.objects.values_list("logo", flat=True).first():
        return HttpResponse(bytes(own), content_type="image/png")
    icon = (PACKAGE / "static/narrator/icon.svg").read_bytes()
    return HttpResponse(icon, content_type="image/svg+xml")
