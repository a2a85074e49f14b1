"""What the widgets share: base classes, drawing helpers and the stylesheet."""
