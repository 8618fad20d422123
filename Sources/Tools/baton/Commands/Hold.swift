import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

extension Command {
    private static let pid = Option("--pid", "PID", help: "Also cover this process and what it starts, such as $$")

    static let hold = Command(
        name: "hold", summary: "Hold audio focus until standard input closes",
        details:
            "It prints a line of JSON at once and for each change, such as {\"state\":\"active\"}. The states are\n"
            + "active, waiting, ducked and interrupted. \"resume\":true says that paused sound should go on.",
        options: FocusChoice.options + [pid], example: "sleep 5 | baton hold --as prompt"
    ) { arguments in
        let choice = try FocusChoice(arguments)
        guard choice.request.kind != nil else {
            throw Failure.usage("hold needs --as and one of: \(FocusChoice.kind.help).")
        }
        let covered = try arguments.integer(pid, in: 1...Int(Int32.max)).map(pid_t.init)
        let (changes, output) = AsyncThrowingStream<ClaimHolder.Change, any Error>.makeStream()
        let queue = EventQueue()
        let holder = try queue.sync { Confined(try ClaimHolder(choice, covering: covered, queue, output), to: queue) }
        Thread.detachNewThread {
            while (try? FileHandle.standardInput.read(upToCount: 4096))?.isEmpty == false {}
            output.finish()
        }
        for try await change in changes { try Console.printJSON(change, pretty: false) }
        withExtendedLifetime(holder) {}
    }
}

/// Holds one claim, from one daemon to the next (F10).
private final class ClaimHolder {
    struct Change: Encodable {
        let state: String
        /// Left out unless it is true.
        let resume: Bool?
    }

    private let bus: BusConnection
    private let choice: FocusChoice
    private let covered: pid_t?
    private let output: AsyncThrowingStream<Change, any Error>.Continuation
    private var daemon = ""
    private var state: String?

    init(
        _ choice: FocusChoice, covering covered: pid_t?, _ queue: EventQueue,
        _ output: AsyncThrowingStream<Change, any Error>.Continuation
    ) throws {
        bus = try .openForDaemon(queue: queue)
        (self.choice, self.covered, self.output) = (choice, covered, output)
        bus.prepareDaemonForBackend()
        try acquire(covering: covered, on: choice.request.output)
        bus.onDisconnect = { output.finish(throwing: Failure("the D-Bus session bus has gone")) }
        bus.onMessage = { [weak self] in self?.handle($0) }
    }

    private func acquire(covering pid: pid_t?, on sink: String?) throws {
        let options: [FocusProtocol.Option: BusValue?] = [
            .name: .string(choice.name ?? "baton hold"), .output: sink.map(BusValue.string),
            .duckLevel: choice.request.duckLevel.map { .double(Double($0)) },
            .pids: pid.map { .array("u", [.uint32(UInt32($0))]) },
        ]
        let arguments: [BusValue] = [
            .string(choice.request.kind?.rawValue ?? ""),
            .dictionary(options.reduce(into: [:]) { $0[$1.key.rawValue] = $1.value }),
        ]
        do {
            let reply = try bus.callDaemon(
                at: FocusProtocol.interface, FocusProtocol.Method.acquire.rawValue, arguments)
            daemon = reply.sender
            let next = reply.arguments()?.last?.string
            report(next, resumes: state == FocusProtocol.State.interrupted.rawValue)
        } catch {
            throw error.refusal.map(Failure.usage) ?? error
        }
    }

    private func handle(_ message: BusMessage) {
        if let change = message.ownerChange, change.old == daemon {
            let pid = covered.flatMap { ChildProcess.user(of: $0) == nil ? nil : $0 }
            // The prompt that is speaking should get to the next daemon first.
            if state == FocusProtocol.State.waiting.rawValue { usleep(500_000) }
            do { try acquire(covering: pid, on: choice.request.output) } catch { output.finish(throwing: error) }
        } else if message.sender == daemon, message.member == FocusProtocol.changed, let values = message.arguments(),
            values.count == 3
        {
            report(values[1].string, resumes: values[2] == .bool(true))
        }
    }

    private func report(_ next: String?, resumes: Bool) {
        guard let next, next != state else { return }
        state = next
        output.yield(Change(state: next, resume: resumes ? true : nil))
    }
}
