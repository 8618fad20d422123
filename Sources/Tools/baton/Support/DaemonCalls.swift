import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

/// Makes one call to the daemon, which starts if need be.
@discardableResult
func askDaemon(_ method: DaemonProtocol.Method, _ arguments: BusValue...) throws -> BusMessage {
    let queue = EventQueue()
    return try queue.sync {
        let bus = try BusConnection.openForDaemon(queue: queue)
        bus.prepareDaemonForBackend()
        return try bus.callDaemon(method, arguments)
    }
}

extension LogEntry {
    /// With the time of day.
    func print() {
        var (seconds, parts) = (time_t(time), tm())
        localtime_r(&seconds, &parts)
        let clock = String(
            format: "%02d:%02d:%06.3f", parts.tm_hour, parts.tm_min, Double(parts.tm_sec) + time - time.rounded(.down))
        Console.printEvent(time: clock, text: sentence, rule: rule?.rawValue)
    }
}
