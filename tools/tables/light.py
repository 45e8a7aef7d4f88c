"""Where blocks stop light by their shape."""

import itertools
import re

from .sources import Json

# The other blocks dim light by their opacity alone, whatever their shape. No data lists these.
SHAPED = re.compile(
    r"\w+_(slab|stairs|shelf)|snow|farmland|dirt_path|daylight_detector|enchanting_table|lectern"
    r"|end_portal_frame|stonecutter|(sticky_)?piston|piston_head|\w*sculk_(sensor|shrieker)"
)
HALVES = ((0.0, 0.5), (0.5, 1.0))

Box = list[float]
Quarter = tuple[tuple[float, float], ...]


def covers(boxes: list[Box], axis: int, side: int, quarter: Quarter) -> bool:
    """Whether the boxes that touch a face fill a quarter of it. They never overlap."""
    across = [each for each in range(3) if each != axis]
    area = 0.0
    for box in boxes:
        if box[axis + 3 * side] == side:
            width, height = (
                max(0.0, min(high, box[each + 3]) - max(low, box[each]))
                for each, (low, high) in zip(across, quarter)
            )
            area += width * height
    return area >= 0.25


def light_shields(block: str, facts: Json) -> int:
    """As BlockState::light_shields gives them."""
    if facts["lightBlock"] == 15 or not SHAPED.fullmatch(block):
        return 0
    numbers = [float(each) for each in re.findall(r"-?\d+\.\d+", facts["occlusionShape"])]
    boxes = [numbers[start:start + 6] for start in range(0, len(numbers), 6)]
    quarters = itertools.product(range(3), range(2), itertools.product(HALVES, HALVES))
    return sum(covers(boxes, *quarter) << bit for bit, quarter in enumerate(quarters))
