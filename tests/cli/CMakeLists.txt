stagescope_tests(cli PROGRAMS stagescope-cli)
