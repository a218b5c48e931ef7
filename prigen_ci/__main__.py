from prigen_ci.cli.main import run

run()
