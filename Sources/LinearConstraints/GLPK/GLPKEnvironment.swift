internal import CGLPK

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// The calling thread's GLPK state, held for the life of one problem.
///
/// GLPK keeps its memory per thread and leaks it when a thread ends, so the state is freed again unless the
/// host program made it. A GLPK built without thread-local storage is used by one thread at a time.
struct GLPKEnvironment {
    private let isOwned: Bool

    nonisolated(unsafe) private static let lock: UnsafeMutablePointer<pthread_mutex_t>? = {
        guard glp_config("TLS") == nil else { return nil }
        let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
        pthread_mutex_init(mutex, nil)
        return mutex
    }()

    static func enter() throws(SolverError) -> GLPKEnvironment {
        if let lock { pthread_mutex_lock(lock) }
        let code = glp_init_env()
        guard code == 0 || code == 1 else {
            if let lock { pthread_mutex_unlock(lock) }
            throw SolverError(cause: .precision, message: "GLPK could not start; free some memory")
        }
        return GLPKEnvironment(isOwned: code == 0)
    }

    func leave() {
        if isOwned { glp_free_env() }
        if let lock = Self.lock { pthread_mutex_unlock(lock) }
    }
}
