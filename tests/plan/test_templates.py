import pytest

from offscript.scaffold import template_names
from offscript.testing import describe, run_tests


@pytest.mark.parametrize("name", template_names())
def test_a_template_passes_its_own_tests_and_they_reach_every_step(template, name):
    run = run_tests(template(name))
    assert [describe(result) for result in run.failed] == []
    assert run.results and not run.unreached
