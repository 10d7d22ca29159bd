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


def by_size(title: str, rows: list[Figures], cell: Callable[[Figures], str]) -> str:
    """A line for each workload and a column for each size, leaving out those with no figure."""
    cells = {
        (row["workload"], row["size"]): text for row in rows if (text := cell(row))
    }
    names = dict.fromkeys(name for name, _ in cells)
    sizes = sorted({size for _, size in cells})
    lines = ([name] + [cells.get((name, size), "") for size in sizes] for name in names)
    return table(title, ["Views"] + [f"{size:,}" for size in sizes], lines)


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


def joined(*cells: Callable[[Figures], str]) -> Callable[[Figures], str]:
    return lambda row: " / ".join(text for cell in cells if (text := cell(row)))


def disagreements(row: Figures) -> list[str]:
    return [
        name for name in RIVALS if row.get(name, {}).get("difference", 0) > AGREEMENT
    ]


def of_solvers(rows: list[Figures]) -> str:
    first = "reduced.solve"
    columns = {
        "Time to frames, in milliseconds": figure("reduced", "solve"),
        "Peak megabytes": figure("reduced", "megabytes"),
        "Kiwi's time over ours": ratio("kiwi.solve", first),
        "Taffy's time over ours": ratio("taffy.solve", first),
        "HiGHS's time over ours": ratio("highs.solve", first),
        "The direct strategy's time over ours": ratio("direct.solve", first),
        "A drag: our microseconds a step / Kiwi's time over ours": joined(
            figure("edits", "drag", 1000 / 200), ratio("kiwi.drag", "edits.drag")
        ),
        "Building the rows, over solving them": ratio("edits.build", "edits.solve"),
        "100,000 pairs of add and remove: milliseconds / the next solve over the one before": joined(
            figure("edits", "pairs"), ratio("edits.solveAfterPairs", "edits.solve")
        ),
        "Solvers whose frames differ from ours": lambda row: ", ".join(
            disagreements(row)
        ),
    }
    return "".join(by_size(title, rows, cell) for title, cell in columns.items())


def of_commands(results: Figures) -> str:
    def seconds(key: str) -> Callable[[Figures], str]:
        return lambda row: number(row[key]["milliseconds"] / 1000) if key in row else ""

    hard, cores = results["hard"], results["cores"]
    return (
        by_size(
            "Seconds to solve / check / check with conflicts",
            results["commands"],
            joined(seconds("solve"), seconds("check"), seconds("planted")),
        )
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
