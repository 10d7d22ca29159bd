#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

// A closed pipe or a file-size limit must come back from `write` as an error, and not end the process.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)
#if canImport(Glibc)
    // Each layout frees what the next one needs. Keeping that memory saves faulting it in again.
    mallopt(M_TRIM_THRESHOLD, 64 << 20)
    mallopt(M_MMAP_THRESHOLD, 32 << 20)
#endif
exit(Tool.run(Array(CommandLine.arguments.dropFirst())).rawValue)
