import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

extension Command {
    static let watch = Command(
        name: "watch", summary: "Print each event and decision as it happens",
        details: "--json prints one object a line.",
        options: [.json], example: "baton watch"
    ) { arguments in
        let entries = try Watcher.entries()
        if Console.isTerminal(STDERR_FILENO) { Console.write("Watching. Ctrl-C stops.\n", to: STDERR_FILENO) }
        for try await entry in entries {
            if arguments.has(.json) {
                try Console.printJSON(Wire.LogEntry(entry), pretty: false)
            } else {
                entry.print()
            }
        }
    }
}

/// Follows the daemon's log, from one daemon to the next.
private final class Watcher {
    private let bus: BusConnection
    private let output: AsyncThrowingStream<LogEntry, any Error>.Continuation
    private let queue: EventQueue
    private var daemon: String
    private var restart: Cancellable?

    static func entries() throws -> AsyncThrowingStream<LogEntry, any Error> {
        let (stream, output) = AsyncThrowingStream<LogEntry, any Error>.makeStream(
            bufferingPolicy: .bufferingNewest(10_000))
        let queue = EventQueue()
        let watcher = try queue.sync { Confined(try Watcher(queue, output), to: queue) }
        output.onTermination = { _ in withExtendedLifetime(watcher) {} }
        return stream
    }

    private init(_ queue: EventQueue, _ output: AsyncThrowingStream<LogEntry, any Error>.Continuation) throws {
        bus = try .openForDaemon(queue: queue)
        self.queue = queue
        self.output = output
        daemon = try bus.callDaemon(.watch).sender
        bus.onDisconnect = { output.finish(throwing: Failure("the D-Bus session bus has gone")) }
        bus.onMessage = { [weak self] in self?.handle($0) }
    }

    private func subscribe() {
        restart = nil
        do { daemon = try bus.callDaemon(.watch).sender } catch { output.finish(throwing: error) }
    }

    private func handle(_ message: BusMessage) {
        if let change = message.ownerChange, change.new != daemon {
            // The daemon may be making way for one that another program is about to start (L9).
            restart = queue.schedule(after: change.new.isEmpty ? 1 : 0) { [weak self] in self?.subscribe() }
        }
        guard message.sender == daemon, message.member == DaemonProtocol.Signal.log.rawValue else { return }
        do { for entry in try Wire.decode([Wire.LogEntry].self, from: message) { output.yield(entry.value) } } catch {
            Console.printError("a message from the daemon cannot be read. \(error)")
        }
    }
}
