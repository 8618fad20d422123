import AVFoundation
import BatonCodecs
import BatonLinux
import BatonPolicy
import BatonRecording
import BatonRuntime
import BatonText

extension Command {
    private static let duration = Option("--duration", "T", help: "Stop after this long, such as 30s")

    static let record = Command(
        name: "record", operands: "FILE", operandCount: 1...1, summary: "Record the microphone",
        details: "It records until --duration or Ctrl-C. The file stays playable even if baton is killed.",
        options: [duration] + FormatChoice.options, example: "baton record memo.m4a --duration 30s"
    ) { arguments in
        let length = try arguments.duration(duration)
        let choice = try FormatChoice(arguments, path: arguments.operands[0])
        AppContext.installed.update { $0 = AppContext(host: LinuxHost(name: "baton record")) }
        signal(SIGXFSZ, SIG_IGN)
        try await RecordSession(path: arguments.operands[0], choice, length: length).run()
    }
}

/// Records into one file, and carries on in it after whatever gets in the way (L13, L14).
@MainActor
private final class RecordSession {
    private let session = AVAudioSession.sharedInstance()
    private let path: String
    private let length: Seconds?
    private let recording: Recording
    private var finish: CheckedContinuation<MediaError?, Never>?

    init(path: String, _ choice: FormatChoice, length: Seconds?) throws {
        try session.setCategory(.playAndRecord, options: [.mixWithOthers, .allowBluetoothA2DP])
        let context = session.context
        let input = context.read { context.session.hardware.route.inputs.first }
        let format = StreamFormat(
            codec: "", sampleRate: Int(input?.sampleRates.first ?? 48_000), channels: min(2, input?.channelCount ?? 1))
        self.path = path
        self.length = length
        recording = Recording(path: path, plan: try choice.plan(resembling: format), context: session.context)
    }

    func run() async throws {
        let context = session.context
        let signals = SignalWatch(SignalWatch.stopping) { [self] _ in
            finish.take()?.resume(returning: context.perform(recording.stop))
        }
        let reset = NotificationCenter.default.addObserver(
            forName: AVAudioSession.mediaServicesWereResetNotification, object: nil, queue: nil
        ) { _ in
            MainActor.assumeIsolated { self.handle(.interruptionEnded(shouldResume: true)) }
        }
        context.read {
            recording.onEvent = { @Sendable event in
                context.callBack { MainActor.assumeIsolated { self.handle(event) } }
            }
        }
        try start()
        let display = StatusLine()?.keepShowing { [self] in context.read(describe) }
        let failure = await withCheckedContinuation { finish = $0 }
        display?.end()
        withExtendedLifetime((signals, reset)) {}
        try? session.setActive(false, options: .notifyOthersOnDeactivation)
        if let failure { throw Failure("\(path): \(failure); what was recorded until then is kept") }
    }

    private func start() throws(Failure) {
        do {
            try session.context.perform { () throws(Recording.Obstacle) in
                try recording.start(for: length.map { $0 - recording.duration })
            }
        } catch {
            throw switch error {
            case .session(let refusal): Failure(refusal.reason)
            case .file(let failure): Failure("\(path): \(failure)")
            case .defunct: Failure("media services were reset")
            }
        }
    }

    private func handle(_ event: Recording.Event) {
        switch event {
        case .finished(let failure): finish.take()?.resume(returning: failure)
        case .interrupted: break
        case .interruptionEnded: resume()
        }
    }

    /// A server that has just come back may not have found its microphone yet.
    private func resume() {
        guard finish != nil, (try? start()) == nil else { return }
        Task {
            try? await Task.sleep(for: .milliseconds(250))
            resume()
        }
    }

    private func describe() -> (String, Double?, String) {
        let peak = Double(recording.powers.map(\.peak).max() ?? -160)
        let time = clockText(recording.duration) + (length.map { " / " + clockText($0) } ?? "")
        let waiting = session.status.interruption.map { "interrupted by \($0.cause)" } ?? "waiting for the sound server"
        let level = peak >= 0 ? "clipping" : peak > -100 ? String(format: "%4.0f dB", peak) : " silent"
        return (
            (recording.isRecording ? "● " : "‖ ") + URL(fileURLWithPath: path).lastPathComponent, 1 + peak / 60,
            "\(recording.isRecording ? level : waiting)  \(time)"
        )
    }
}
