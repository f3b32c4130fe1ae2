stagescope_tests(docs PROGRAMS programs)
