"""Card templates, licences and credits."""

from seclog_cards.rendering import read_fields, render

__all__ = ["read_fields", "render"]
