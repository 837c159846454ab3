from nqueens_conformance.cli import main

main()
