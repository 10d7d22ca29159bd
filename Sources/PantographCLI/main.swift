#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

// A closed pipe or a file-size limit must come back from `write` as an error, and not end the process.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)
exit(Tool.run(Array(CommandLine.arguments.dropFirst())).rawValue)
