import AVFoundation
import BatonCodecs
import BatonLinux
import BatonPolicy
import BatonRuntime
import BatonSupport

extension Command {
    private static let duration = Option("--duration", "T", help: "Stop after this long, such as 30s")

    static let record = Command(
        name: "record", operands: "FILE|-", operandCount: 1...1, summary: "Record the microphone",
        details: "It records until --duration or Ctrl-C. The file stays playable even if baton is killed.\n"
            + "- writes WAV to standard output.",
        options: [duration] + FormatChoice.options, example: "baton record memo.m4a --duration 30s"
    ) { arguments in
        let length = try arguments.duration(duration)
        let path = arguments.operands[0] == "-" ? OutputFile.standardOutput : arguments.operands[0]
        guard path != OutputFile.standardOutput || isatty(STDOUT_FILENO) == 0 else {
            throw Failure.usage("Standard output is a terminal. Send the sound to a file or another program.")
        }
        let choice = try FormatChoice(arguments, path: path)
        let context = AppContext(host: LinuxHost(name: "baton record", waitsForDaemon: true))
        AppContext.installed.update { $0 = context }
        signal(SIGXFSZ, SIG_IGN)
        try await RecordSession(path: path, choice, length: length).run()
    }
}

/// Records into one file, and resumes in it after an interruption or a server restart (L13, L14).
@MainActor
private final class RecordSession {
    private let session = AVAudioSession.sharedInstance()
    private let path: String
    private let length: Seconds?
    private let recording: Recording
    private let line = StatusLine()
    private var microphone: AudioPort?
    private var finish: CheckedContinuation<MediaError?, Never>?

    init(path: String, _ choice: FormatChoice, length: Seconds?) throws {
        try session.setCategory(.playAndRecord, options: [.mixWithOthers, .allowBluetoothA2DP])
        // Until then, the route may be that of a program that only plays.
        try? session.setActive(true)
        let context = session.context
        let input = context.hardware.route.inputs.first
        let format = StreamFormat(
            codec: "", sampleRate: Int(input?.sampleRates.first ?? 48_000), channels: min(2, input?.channelCount ?? 1))
        self.path = path == OutputFile.standardOutput ? "standard output" : path
        self.length = length
        let plan = try choice.plan(resembling: format)
        recording = Control.withLock { Recording(path: path, plan: plan, context: context, endsIfDeleted: true) }
    }

    func run() async throws {
        let context = session.context
        let signals = SignalWatch(SignalWatch.stopping) { [self] _ in
            finish.take()?.resume(returning: recording.stop())
        }
        let reset = NotificationCenter.default.addObserver(
            forName: AVAudioSession.mediaServicesWereResetNotification, object: nil, queue: nil
        ) { _ in
            MainActor.assumeIsolated { self.handle(.interruptionEnded(shouldResume: true)) }
        }
        let routeChange = NotificationCenter.default.addObserver(
            forName: AVAudioSession.routeChangeNotification, object: nil, queue: nil
        ) { _ in MainActor.assumeIsolated { self.reportMicrophone() } }
        Control.withLock { [recording] in
            recording.onEvent = { @Sendable event in
                context.callBack { MainActor.assumeIsolated { self.handle(event) } }
            }
        }
        try start()
        microphone = context.hardware.route.inputs.first
        let display = line?.keepShowing(describe)
        let failure = await withCheckedContinuation { finish = $0 }
        display?.end()
        withExtendedLifetime((signals, reset, routeChange)) {}
        try? session.setActive(false, options: .notifyOthersOnDeactivation)
        // The reader has had enough, as `head` does.
        if failure == .system(EPIPE, writing: true) { SignalWatch.die(by: SIGPIPE) }
        if let failure {
            throw Failure(
                "\(path): \(failure)\(access(path, F_OK) == 0 ? "; what was recorded until then is kept" : "")")
        }
    }

    private func start() throws(Failure) {
        do {
            try recording.start(for: length.map { $0 - progress.duration })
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

    private var progress: (isRecording: Bool, duration: Seconds, peak: Float) {
        Control.withLock { [recording] in
            (recording.isRecording, recording.duration, recording.powers.map(\.peak).max() ?? -160)
        }
    }

    /// The user has to know that nothing is being recorded, or that the sound now comes from somewhere else.
    private func reportMicrophone() {
        let (old, new) = (microphone, session.context.hardware.route.inputs.first)
        microphone = new
        guard finish != nil, old?.device != new?.device else { return }
        line?.clear()
        Console.printError(
            new.map { "recording from \($0.name) now" }
                ?? "\(old?.name ?? "the microphone") has gone, so nothing is recorded until there is a microphone again"
        )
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
        let (progress, peak) = (progress, Double(progress.peak))
        let isRecording = progress.isRecording && microphone != nil
        let time = clockText(progress.duration) + (length.map { " / " + clockText($0) } ?? "")
        let waiting =
            session.status.interruption.map { "interrupted by \($0.cause)" }
            ?? (progress.isRecording ? "waiting for a microphone" : "waiting for the sound server")
        let level = peak >= 0 ? "clipping" : peak > -100 ? String(format: "%4.0f dB", peak) : " silent"
        return (
            (isRecording ? "● " : "‖ ") + URL(fileURLWithPath: path).lastPathComponent, 1 + peak / 60,
            "\(isRecording ? level : waiting)  \(time)"
        )
    }
}
