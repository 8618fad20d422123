import AVFoundation
import BatonPolicy

/// The kind of sound that the user says a command makes.
struct SessionChoice {
    private static let category = Option(
        "--category", "C", completion: .cases(of: SessionCategory.self),
        help: "The session's category (default playback)")
    private static let mode = Option(
        "--mode", "M", completion: .cases(of: SessionMode.self), help: "Its mode, such as spokenAudio")
    private static let mix = Option("--mix", help: "Sound together with other programs")
    private static let duck = Option("--duck", help: "Lower other programs")
    private static let interruptSpeech = Option("--interrupt-speech", help: "Pause podcasts and mix with the rest")
    static let options = [category, mode, mix, duck, interruptSpeech]

    private let configuration: SessionConfiguration

    /// The policy checks the combination here, so that a wrong one is reported even with no sound server.
    init(_ arguments: Arguments, category: SessionCategory = .playback, mode: SessionMode = .default) throws(Failure) {
        let category = try arguments.choice(Self.category) ?? category
        let mode = try arguments.choice(Self.mode) ?? mode
        let switches: [(Option, SessionOptions)] = [
            (Self.mix, .mixWithOthers), (Self.duck, .duckOthers), (Self.interruptSpeech, .interruptSpokenAudio),
        ]
        let options = SessionOptions(switches.filter { arguments.has($0.0) }.map(\.1))
        do {
            configuration = try SessionConfiguration()
                .setting(category: category.appleName, mode: nil, options: options.rawValue, policy: 0)
                .setting(mode: mode.appleName)
        } catch {
            throw .usage(error.reason)
        }
    }

    func apply(to session: AVAudioSession) throws {
        try session.setCategory(
            .init(configuration.category), mode: .init(configuration.mode),
            options: .init(rawValue: configuration.passedOptions.rawValue))
    }
}
