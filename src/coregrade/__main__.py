from coregrade.cli.app import main

main()
