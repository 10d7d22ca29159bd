"""Write the results as the Markdown tables of Docs/Benchmarks.md."""

from collections.abc import Callable, Iterable

from solvers import RIVALS
from timing import Figures

# Frames that differ by less than this many points agree.
AGREEMENT = 1e-3


def number(value: float) -> str:
    """Two significant digits, or the whole number."""
    return f"{value:,.0f}" if value >= 10 else f"{value:#.2g}".rstrip(".")


def table(title: str, head: list[str], lines: Iterable[list[str]]) -> str:
    body = [f"| {' | '.join(cells)} |" for cells in lines]
    rule = "|---|" + "--:|" * (len(head) - 1)
    return (
        "\n".join([f"## {title}", "", f"| {' | '.join(head)} |", rule, *body, "", ""])
        if body
        else ""
    )


def grid(
    title: str, rows: list[Figures], columns: dict[str, Callable[[Figures], str]]
) -> str:
    """A line for each workload. A cell has the figure of each size, and a dash where a rival did not finish."""
    rows = [row for row in rows if any(cell(row) for cell in columns.values())]
    sizes = sorted({row["size"] for row in rows})
    lines = []
    for name in dict.fromkeys(row["workload"] for row in rows):
        own = [row for row in rows if row["workload"] == name]
        cells = ([cell(row) for row in own] for cell in columns.values())
        lines.append(
            [name]
            + [
                "/".join(t or "–" for t in texts) if any(texts) else ""
                for texts in cells
            ]
        )
    corner = "At " + "/".join(f"{size:,}" for size in sizes) + " views"
    return table(title, [corner, *columns], lines)


def by_size(title: str, rows: list[Figures], cell: Callable[[Figures], str]) -> str:
    """A line for each workload and a column for each size, and then the memory of the largest."""
    sizes = sorted({row["size"] for row in rows})
    lines = []
    for name in dict.fromkeys(row["workload"] for row in rows):
        own = {row["size"]: row for row in rows if row["workload"] == name}
        cells = [cell(own[size]) if size in own else "" for size in sizes]
        lines.append([name, *cells, figure("reduced", "megabytes")(own[max(own)])])
    return table(title, ["Views", *(f"{size:,}" for size in sizes), "Peak MB"], lines)


def ratio(top: str, bottom: str) -> Callable[[Figures], str]:
    """One figure over another, each named as in "kiwi.solve"."""

    def cell(row: Figures) -> str:
        (upper, first), (lower, second) = top.split("."), bottom.split(".")
        if first not in row.get(upper, {}) or second not in row.get(lower, {}):
            return ""
        sign = "over " if row[upper].get("capped") else ""
        return sign + number(row[upper][first] / row[lower][second])

    return cell


def figure(solver: str, key: str, factor: float = 1) -> Callable[[Figures], str]:
    return lambda row: (
        number(row[solver][key] * factor) if key in row.get(solver, {}) else ""
    )


def disagreements(row: Figures) -> list[str]:
    return [
        name for name in RIVALS if row.get(name, {}).get("difference", 0) > AGREEMENT
    ]


def over_first_solve(rival: str) -> Callable[[Figures], str]:
    """A rival that gets only the rows of the last pass is compared with our solver on those rows alone."""
    return lambda row: ratio(
        f"{rival}.solve",
        "edits.solve" if row["reduced"].get("passes", 1) > 1 else "reduced.solve",
    )(row)


def glpk_share(row: Figures) -> str:
    phases = [
        row["reduced"].get(key, 0) for key in ("glpk", "lower", "reduce", "frames")
    ]
    return f"{100 * phases[0] / sum(phases):.0f}" if "edits" in row else ""


def of_solvers(rows: list[Figures]) -> str:
    first = {
        "Kiwi": over_first_solve("kiwi"),
        "Taffy": ratio("taffy.solve", "reduced.solve"),
        "HiGHS": over_first_solve("highs"),
        "`direct`": ratio("direct.solve", "reduced.solve"),
        "GLPK's % of ours": glpk_share,
    }
    again = {
        "New screen, µs": figure("edits", "screen", 1000),
        "Taffy": ratio("taffy.screen", "edits.screen"),
        "Drag, Kiwi": ratio("kiwi.drag", "edits.drag"),
        "With stays": ratio("kiwi.stays", "edits.stays"),
        "Add or remove": ratio("kiwi.edit", "edits.edit"),
    }
    slopes = {
        f"`{name}`": ratio(f"edits.{name}", "reduced.solve")
        for name in ("derivatives", "gradient")
    }
    differing = {"Solvers": lambda row: ", ".join(disagreements(row))}
    return (
        by_size("Time to frames, in milliseconds", rows, figure("reduced", "solve"))
        + grid("A first solve: a rival's time over ours", rows, first)
        + grid("A change: a rival's time over ours", rows, again)
        + grid("Slopes, in layouts", rows, slopes)
        + grid("Frames that differ from ours", rows, differing)
    )


def of_commands(results: Figures) -> str:
    def seconds(key: str) -> Callable[[Figures], str]:
        return figure(key, "milliseconds", 1 / 1000)

    layouts = {
        (row["workload"], row["size"]): row["reduced"] for row in results["solvers"]
    }
    commands = [
        row | {"reduced": layouts.get((row["workload"], row["size"]), {})}
        for row in results["commands"]
    ]
    columns = {
        "`solve`": seconds("solve"),
        "Over its layout": ratio("solve.milliseconds", "reduced.solve"),
        "`check`": seconds("check"),
        "With conflicts, over none": ratio(
            "planted.milliseconds", "check.milliseconds"
        ),
    }
    hard, cores = results["hard"], results["cores"]
    return (
        grid("The whole command, in seconds", commands, columns)
        + table(
            "Hard cases",
            ["Scene", "Views", "Seconds to check", "Over the first line"],
            (
                [row["workload"], f"{row['size']:,}", seconds("check")(row)]
                + [
                    number(
                        row["check"]["milliseconds"] / hard[0]["check"]["milliseconds"]
                    )
                ]
                for row in hard
            ),
        )
        + table(
            "Many files",
            ["Cores", "Seconds of wall time"],
            ([key, number(cores[key]["wall"] / 1000)] for key in ("one", "two")),
        )
    )
