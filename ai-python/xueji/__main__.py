from xueji.cli.main import main

main()
