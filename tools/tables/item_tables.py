"""The wire ids of items' components, and of the small registries."""

from collections.abc import Iterator

from . import cpp
from .catalogue import SMALL_ENUMS, Catalogue
from .sources import Release

# These are the components that an ItemStack can hold.
COMPONENTS = """
    attribute_modifiers banner_patterns base_color can_break can_place_on consumable custom_data
    custom_model_data custom_name damage dyed_color enchantment_glint_override enchantments food
    item_model lore map_id max_damage max_stack_size potion_contents profile stored_enchantments
    tooltip_display trim unbreakable written_book_content
""".split()


def component_enum() -> str:
    return cpp.enum("ItemComponent", "std::uint8_t", COMPONENTS)


def arrays_of(catalogue: Catalogue, release: Release) -> Iterator[tuple[str, str, list[object]]]:
    """The spans of Tables for these: element type, name and values."""
    components = map(release.ids["data_component_type"].index, COMPONENTS)
    yield "std::uint8_t", "components", list(components)
    for registry in SMALL_ENUMS:
        member = registry.removeprefix("mob_") + "s"
        yield "std::uint8_t", member, list(catalogue.wire_ids(release, registry))
