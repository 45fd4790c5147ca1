"""The colours round the maze, light and dark. The maze's own are the same in both."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

Role = QPalette.ColorRole
GREEN = "#1d7a35"
BANNERS = {"good": GREEN, "bad": "#b3261e", "plain": "#3d5a80"}


class Theme(NamedTuple):
    paper: str
    card: str
    ink: str
    soft: str
    line: str
    mark: str

    def palette(self) -> QPalette:
        """Widgets that paint themselves read these roles, so they need not know the theme."""
        palette = QPalette(QColor(self.card), QColor(self.paper))
        for colour, roles in (
            (self.card, [Role.Base]),
            (self.ink, [Role.Text, Role.WindowText, Role.ButtonText]),
            (self.soft, [Role.PlaceholderText]),
            (self.line, [Role.Mid]),
            (self.mark, [Role.AlternateBase]),
            (GREEN, [Role.Highlight]),
            ("#ffffff", [Role.HighlightedText]),
        ):
            for role in roles:
                palette.setColor(role, QColor(colour))
        for role in (Role.Text, Role.WindowText, Role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(self.soft))
        return palette

    def buttons(self, size: int) -> str:
        return f"""
        QPushButton {{
            font-size: {size}px; color: {self.ink}; background: {self.card};
            border: 1px solid {self.line}; border-radius: {size // 3}px;
            padding: 0 {size // 2}px; height: {2 * size}px;
        }}
        QPushButton:hover {{ border-color: {self.soft}; }}
        QPushButton:pressed, QPushButton:checked {{ background: {self.mark}; }}
        QPushButton#toggle {{ background: {GREEN}; color: white; border: none; font-weight: bold; }}
        QLabel {{ font-size: {size}px; color: {self.soft}; }}
        QSlider {{ height: {2 * size}px; }}
        QSlider::groove {{ height: {size // 3}px; border-radius: 2px; background: {self.line}; }}
        QSlider::handle {{
            width: {size // 2 * 2}px; margin: -{size // 3}px 0; border-radius: {size // 3}px;
            background: {self.soft};
        }}
        """


LIGHT = Theme("#f6f1e6", "#ffffff", "#2b2318", "#655b4c", "#d6ccb8", "#ffe49a")
DARK = Theme("#1e1b17", "#2c2821", "#f4ecdc", "#b9ae9b", "#4d4639", "#6b5410")
