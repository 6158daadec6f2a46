import json

from typer.testing import CliRunner

from holecard.cli.main import app


def run(line, **env):
    return CliRunner().invoke(app, ["simulate", "--preset", "showdown", *line.split()], env=env)


def test_the_result_comes_with_its_standard_error_and_the_exact_figure():
    result = json.loads(run("--rounds 1500 --seed 1 --json").stdout)
    assert (result["rounds"], result["seed"]) == (1500, 1)
    assert 0.02 < result["standard_error"] < 0.03
    assert abs(result["mean"] - result["exact"]) < 3 * result["standard_error"]


def test_a_run_prints_the_seed_that_repeats_it():
    printed = run("--rounds 200").stdout
    seed = printed.splitlines()[0].split()[-1]
    assert "(standard error)" in printed
    assert run(f"--rounds 200 --seed {seed}").stdout == printed


def test_progress_shows_only_on_a_terminal_and_stays_out_of_the_json():
    assert run("--rounds 200", TTY_COMPATIBLE="0").stderr.strip() == ""
    result = run("--rounds 200 --json", TTY_COMPATIBLE="1", TERM="xterm")
    assert "100%" in result.stderr
    assert json.loads(result.stdout)["rounds"] == 200


def test_too_few_rounds_are_refused():
    assert run("--rounds 1").exit_code == 2
