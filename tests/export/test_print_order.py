from hypothesis import given
from hypothesis import strategies as st

from editor.writers.page.blocks import NOTHING, Block
from editor.writers.page.print_order import PrintOrder


@given(
    lengths=st.lists(st.integers(1, 4), min_size=1, max_size=4),
    skipped=st.sets(st.integers(1, 16)),
    two_sided=st.booleans(),
    reverse=st.booleans(),
    copies=st.integers(1, 3),
    collate=st.booleans(),
    per_side=st.sampled_from([1, 2, 4]),
)
def test_no_choice_puts_two_sheets_on_one_leaf(
    lengths, skipped, two_sided, reverse, copies, collate, per_side
):
    pages, owners = [], {}
    for owner, length in enumerate(lengths):
        own = [Block(1, 1, parts=((0, 0, NOTHING),)) for _ in range(length)]
        owners |= dict.fromkeys(own, owner)
        pages += own + [Block(1, 1)] * (length % 2)
    order = PrintOrder(
        lambda number: number not in skipped, False, two_sided, reverse, copies, collate, per_side
    )
    sides = order.sides(pages)
    wanted = [page for number, page in enumerate(owners, 1) if number not in skipped]
    assert sorted(filter(None, sides), key=id) == sorted(wanted * copies, key=id)
    if two_sided:
        assert len(sides) % (2 * per_side) == 0
        for start in range(0, len(sides), 2 * per_side):
            leaf = sides[start : start + 2 * per_side]
            assert leaf[0] is not None
            assert len({owners[side] for side in leaf if side}) == 1
    else:
        once = wanted[::-1] if reverse else wanted
        assert sides == (once * copies if collate else [x for x in once for _ in range(copies)])
