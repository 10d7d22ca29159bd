import Pantograph

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// The processor time that this thread has used, which other programs on the machine do not add to.
func threadSeconds() -> Double {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) * 1e-9
}

/// The fastest of the runs that fit in 0.15 s, and of at least two. `prepare` is not timed.
func fastest<Input, Output>(
    after prepare: () throws -> Input,
    _ work: (inout Input) throws -> Output
) throws -> (milliseconds: Double, output: Output) {
    func run() throws -> (milliseconds: Double, output: Output) {
        var input = try prepare()
        let start = threadSeconds()
        var clock = Stopwatch()
        let output = try work(&input)
        let wall = clock.lap()
        // A virtual machine can report no processor time at all for a short run, and one of those is seldom interrupted.
        return ((wall < 0.01 ? wall : threadSeconds() - start) * 1000, output)
    }
    let start = threadSeconds()
    var best = try run()
    repeat {
        let next = try run()
        if next.milliseconds < best.milliseconds { best = next }
    } while threadSeconds() - start < 0.15
    return best
}

func fastest<Output>(_ work: () throws -> Output) throws -> (
    milliseconds: Double, output: Output
) {
    try fastest(after: {}, { _ in try work() })
}
