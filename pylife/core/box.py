"""Places on the plane: x grows to the right and y downwards."""

from typing import NamedTuple, TypeAlias

Cell: TypeAlias = tuple[int, int]


class Box(NamedTuple):
    """A rectangle of cells, by its top-left corner."""

    x: int
    y: int
    width: int
    height: int

    def __dir__(self) -> list[str]:
        """What completion offers. The methods are for the package alone."""
        return list(self._fields)

    def shifted(self, dx: int, dy: int) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def grown(self, margin: int) -> "Box":
        """With so many more cells on every side."""
        x, y, width, height = self
        return Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin)

    def union(self, other: "Box") -> "Box":
        """The smallest box that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        bottom = max(self.y + self.height, other.y + other.height)
        return Box(x, y, right - x, bottom - y)

    def intersection(self, other: "Box") -> "Box | None":
        """The cells that are in both, or None if there are none."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Box(x, y, right - x, bottom - y) if x < right and y < bottom else None
