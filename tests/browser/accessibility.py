"""Checks that hold for every widget."""

import os
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "widgets/node_modules/axe-core/axe.min.js"


def serious_violations(page, within=".rh"):
    """What axe-core finds, as the rule and the first element that breaks it."""
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "no axe-core: run `make widgets`, which needs Node"
        )
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ const define = undefined; {AXE.read_text(encoding='utf-8')} }}")
    found = page.evaluate(
        "async (within) => (await axe.run(within, { resultTypes: ['violations'] })).violations", within
    )
    return [
        (one["id"], one["nodes"][0]["html"][:200], one["nodes"][0]["failureSummary"][:300])
        for one in found
        if one["impact"] in ("serious", "critical")
    ]


def out_of_reach(page):
    """Controls that stick out of their widget's side, unless they lie in a part that scrolls."""
    return page.evaluate(
        """() => [...document.querySelectorAll(".rh :is(button, input, select, textarea)")]
            .filter((control) => {
                const widget = control.closest("dialog, .rh");
                for (let part = control.parentElement; part !== widget; part = part.parentElement) {
                    if (getComputedStyle(part).overflowX === "auto") return false;
                }
                const [inner, outer] = [control, widget].map((part) => part.getBoundingClientRect());
                const right = Math.min(outer.right, innerWidth);
                return inner.width && (inner.left < outer.left - 1 || inner.right > right + 1);
            })
            .map((control) => control.outerHTML.slice(0, 150))"""
    )


def overflowing_labels(page):
    return page.evaluate(
        """() => [...document.querySelectorAll(".rh button")]
            .filter((button) => button.scrollWidth > button.clientWidth + 1)
            .map((button) => button.textContent.trim())"""
    )
