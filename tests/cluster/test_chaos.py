from tests.cluster.chaos import chaos


async def test_a_short_run(tmp_path):
    killed, commands, rounds = await chaos(tmp_path, kills=8, seed=1)
    assert killed["Redis"] >= 1
    assert killed["servers"] >= 1
    assert commands > rounds > 0
