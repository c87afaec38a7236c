from pennybench.cli.main import main

main(prog_name="pennybench")
