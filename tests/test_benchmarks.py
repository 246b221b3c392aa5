"""The benchmark's arithmetic and its checks, without a browser."""

import pytest

from benchmarks import __main__ as command
from benchmarks.errors import BenchmarkError
from benchmarks.golly import Golly
from benchmarks.report import Findings, Target, mean_ratio, summary
from benchmarks.sections import jumps, rules
from benchmarks.workloads import STANDARD, Workload, parse_workload


def test_the_mean_of_ratios_is_geometric():
    assert mean_ratio([(1, 4), (80, 10), (12, 3)]) == pytest.approx(2)


@pytest.mark.parametrize(
    ("relation", "verdicts"),
    [
        ("at most", [True, True, False, False]),
        ("under", [True, False, False, False]),
        ("at least", [False, True, True, False]),
    ],
)
def test_verdicts_below_at_and_above_the_limit_and_with_no_figure(relation, verdicts):
    figures = [29.9, 30, 30.1, float("nan")]
    assert [Target("Rate", figure, relation, 30).is_met for figure in figures] == verdicts


def test_jumps_are_judged_by_our_time_over_gollys():
    gun = jumps.Jump(STANDARD["gosper-glider-gun"], 5, 180.0, 90.0, 10.0, None)
    soup = jumps.Jump(STANDARD["soup1024"], 1234, 8.0, 100.0, 3600.0, 50.0)
    giant = jumps.Jump(STANDARD["demonoid"], 7, 999.0, 50.0, 100.0, None)
    targets = jumps.targets([gun, soup, giant])
    assert [target.measured for target in targets] == pytest.approx([0.2, 0.5, 9, 2])
    assert [target.is_met for target in targets] == [True, False, False, False]
    assert gun.row == ("gosper-glider-gun", "2^40", 5, 180, 90, 10, None, 18, 9, None)
    assert summary(targets).startswith("1 of 4 targets met.\n- Missed: ")
    markdown = Findings("How.", [], targets).markdown("Jumps")
    assert "the first ten | 0.20 | at most 0.5 | met |" in markdown
    assert "worst (gosper-glider-gun) | 9.00 | at most 1.5 | **missed** |" in markdown


@pytest.mark.wide
@pytest.mark.parametrize(("population", "status"), [(633, 0), (634, 1)])
def test_a_wrong_population_fails_the_run(population, status, monkeypatch, capsys):
    def section(bench):
        bench.golly.check(Workload.of("acorn", 5206), population)
        return Findings("How.", [], [Target("A missed target is no failure", 2, "under", 1)])

    monkeypatch.setitem(command.SECTIONS, "jumps", section)
    monkeypatch.setattr(command.machine, "describe", lambda bench: "")
    assert command.main(["--only", "jumps"]) == status
    assert ("has 634 cells, but in Golly it has 633" in capsys.readouterr().err) == bool(status)


def test_a_missing_bgolly_is_named(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert command.main([]) == 1
    assert "bgolly is not on the PATH" in capsys.readouterr().err


@pytest.mark.wide
def test_extra_patterns_run_on_from_their_own_generation(tmp_path):
    file = tmp_path / "r.rle"
    file.write_text("#CXRLE Pos=0,0 Gen=7\nx = 3, y = 3\nb2o$2o$bo!\n")
    assert parse_workload(str(file), "1,103").end == 1110
    Golly().check(parse_workload(f"{file}:1103", "1"), 116)
    Golly().check(parse_workload(f"{file}:2^11", "1"), 116)
    assert parse_workload("acorn:2^13", "1") == STANDARD["acorn"]
    with pytest.raises(BenchmarkError, match=r"absent\.rle: No such file"):
        parse_workload("absent.rle:5", "1")


def test_other_rules_are_judged_by_the_mean_and_the_worst_ratio():
    slow = rules.RuleJump(STANDARD["soup256"], 5, 120.0, 10.0, "Generations")
    fast = rules.RuleJump(STANDARD["acorn"], 5, 1.0, 48.0, "QuickLife")
    mean, worst = rules.targets([slow, fast])
    assert (mean.measured, mean.is_met) == (pytest.approx(0.5), True)
    assert (worst.measured, worst.is_met) == (12, False)
    assert "soup256" in worst.what
