"""When two answer boxes ask for the same."""

import pytest
from msgspec import structs

from statquiz.answers.form import Form


@pytest.mark.parametrize("field", Form.__struct_fields__)
def test_every_field_tells_forms_apart_but_those_that_a_rebuild_may_fill_in(field):
    form = Form("number")
    other = structs.replace(form, **{field: "something else"})
    is_same = field in ("wording", "takes_dicts")
    assert (other == form, other != form) == (is_same, not is_same)
    assert (other in {form}) == is_same
