import CHeap
import Foundation

prepare_heap()
Signals.install()
exit(Tool.run(Array(CommandLine.arguments.dropFirst())).rawValue)
