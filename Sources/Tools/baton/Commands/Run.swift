import AVFoundation
import BatonLinux
import BatonPolicy
import BatonRuntime

extension Command {
    private static let call = Option("--call", help: "Count as a phone call, which interrupts or ducks everything else")

    static let run = Command(
        name: "run", operands: "-- COMMAND...", operandCount: 1...Int.max, operandCompletions: [.programs, .files],
        stopsAtOperand: true, summary: "Hold a session while any program runs",
        details: "Other programs pause or get quieter, as its kind says, until the command ends. The command and its\n"
            + "children are left alone. Signals, standard streams and the exit status pass through.",
        options: SessionChoice.options + [call], example: #"baton run --as prompt -- espeak-ng "turn left""#
    ) { arguments in
        let command = arguments.operands
        let isCall = arguments.has(call)
        let choice = try SessionChoice(
            arguments, category: isCall ? .playAndRecord : .playback, mode: isCall ? .voiceChat : .default)
        guard !isCall || choice.focus.request.kind ?? .call == .call else {
            throw Failure.usage("--call cannot go with another kind in --as.")
        }
        // Check first, or a mistyped command would briefly interrupt other audio.
        if let code = ChildProcess.spawnError(running: command[0]) {
            throw Failure(SpawnError(code: code), running: command[0])
        }

        let name = "baton run \(URL(fileURLWithPath: command[0]).lastPathComponent)"
        try choice.install(name: name, role: isCall ? .callRunner : .runner)
        let holder = try await SessionHolder.start(choice)
        if choice.focus.request.output != nil, let sink = holder.sink {
            for variable in ["PULSE_SINK", "PIPEWIRE_NODE"] { setenv(variable, sink, 1) }
        }
        let status: Int32
        do throws(SpawnError) {
            defer { holder.release() }
            status = try await ChildProcess.runInForeground(command)
        } catch {
            throw Failure(error, running: command[0])
        }
        if status & 0x7F != 0 { SignalWatch.die(by: status & 0x7F) }
        exit(status >> 8)
    }
}

extension Failure {
    /// With a shell's exit statuses.
    fileprivate init(_ error: SpawnError, running program: String) {
        self.init(
            "\(program): \(error.code == ENOENT ? "command not found" : error.description)",
            status: error.code == ENOENT ? 127 : 126)
    }
}

/// Keeps a session active and playing on a command's behalf, and reactivates it whenever it may.
private final class SessionHolder: SessionClient {
    /// For a player to act on a pause, and for the end of a fade to be heard.
    private static let settlingTime: Seconds = 0.12

    private let session = AVAudioSession.sharedInstance()
    private let isHolding = Locked(true)
    /// One that has a kind counts for as long as its command runs (F4).
    private let hasKind: Bool

    /// A prompt's command starts when its turn has come and the others are down (F8).
    @MainActor
    static func start(_ choice: SessionChoice) async throws -> SessionHolder {
        let holder = try SessionHolder(choice)
        let (context, (turns, turn)) = (holder.session.context, AsyncStream<Void>.makeStream())
        let watch = TurnWatch(context) { turn.yield() }
        let hadCompany = context.status.isOtherAudioPlaying
        try holder.take()
        if choice.focus.request.kind == .prompt && (context.status.isWaiting || !context.status.isActive) {
            for await _ in turns where context.status.isActive && !context.status.isWaiting { break }
        }
        withExtendedLifetime(watch) {}
        if choice.focus.request.kind == .prompt && hadCompany {
            try await Task.sleep(for: .seconds(context.status.fade + settlingTime))
        }
        return holder
    }

    private init(_ choice: SessionChoice) throws {
        hasKind = choice.focus.request.kind != nil
        try choice.apply(to: session)
        Control.withLock { session.context.session.add(self) }
    }

    var sink: String? { session.context.hardware.route.outputs.first?.address }

    func release() {
        isHolding.exchange(false)
        Control.withLock { setPlaying(false) }
        try? session.setActive(false, options: .notifyOthersOnDeactivation)
    }

    @Control func sessionDecided(_ decision: Decision) {
        if Directive(decision) == .stop { setPlaying(false) }
        switch decision.action {
        case .interruptionEnded(shouldResume: false) where !hasKind: break
        case .interruptionEnded, .mediaServicesReset:
            session.context.callBack { [self] in
                if isHolding.value && session.status.interruption == nil { try? take() }
            }
        default: break
        }
    }

    private func take() throws {
        try session.setActive(true)
        Control.withLock { setPlaying(true) }
    }

    @Control private func setPlaying(_ isPlaying: Bool) { session.context.session.setPlaying(isPlaying, self) }
}
