import pytest

pytest.register_assert_rewrite("tests.conformance.adapters")


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", metafunc.config.getoption("--soak") or metafunc.module.SEEDS)
