import BatonLinux
import BatonPolicy

extension Command {
    private enum Button: String, CaseIterable {
        case play, pause, toggle, stop, next, previous

        var kind: RemoteCommand.Kind {
            [.toggle: .togglePlayPause, .next: .nextTrack, .previous: .previousTrack, .play: .play, .pause: .pause][
                self] ?? .stop
        }
    }

    static let remote = Command(
        name: "remote", operands: "play|pause|toggle|stop|next|previous", operandCount: 1...1,
        operandCompletions: [.cases(of: Button.self)],
        summary: "Send a command to the Now Playing app",
        details: "That is the media player that started playing last, whether or not it uses Baton.",
        example: "baton remote next"
    ) { arguments in
        let button: Button = try Arguments.choose(arguments.operands[0], for: "remote")
        let answer = try Wire.decode(
            RequestAnswer.self, from: askDaemon(.remote, Wire.encode(Wire.Command(RemoteCommand(button.kind)))))
        if let refusal = answer.value { throw Failure(refusal.reason) }
    }
}
