import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_worked_example_of_a_system_runs():
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.S)), names)
    names["test_water_quenches_a_hot_mech"]()


def test_every_link_in_the_manual_leads_somewhere():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))]
    assert links and [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
