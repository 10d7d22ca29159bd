import Foundation
import TextFiles

/// What signals do to the process.
enum Signals {
    /// Call it before any other thread exists, since threads inherit which signals are blocked.
    static func install() {
        // A closed pipe or a file-size limit must come back from a write as an error, and not end the process.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        var interrupts = sigset_t()
        sigemptyset(&interrupts)
        for number in [SIGINT, SIGTERM, SIGHUP] { sigaddset(&interrupts, number) }
        pthread_sigmask(SIG_BLOCK, &interrupts, nil)
        Thread.detachNewThread { [interrupts] in deliver(interrupts) }
    }

    /// Lets each interrupt take its usual effect, but only when no temporary file would be left behind.
    private static func deliver(_ interrupts: sigset_t) {
        var (interrupts, number) = (interrupts, Int32(0))
        while sigwait(&interrupts, &number) == 0 {
            FileAccess.ending {
                pthread_sigmask(SIG_UNBLOCK, &interrupts, nil)
                raise(number)
                pthread_sigmask(SIG_BLOCK, &interrupts, nil)
            }
        }
    }
}
