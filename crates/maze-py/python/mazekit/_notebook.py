"""Pictures in the form that Jupyter asks for."""

import base64


def bundle(picture: tuple[str, bytes] | None) -> dict[str, str]:
    """Return a MIME bundle for a media type and its bytes."""
    if picture is None:
        return {}
    media_type, content = picture
    is_text = media_type.endswith("xml")
    return {media_type: (content if is_text else base64.b64encode(content)).decode()}
