import AVFoundation
import BatonPolicy

/// The kind of sound that the user says a command makes.
struct SessionChoice {
    private static let category = Option("--category", "C", help: "The session's category (default playback)")
    private static let mode = Option("--mode", "M", help: "Its mode, such as spokenAudio")
    private static let mix = Option("--mix", help: "Sound together with other programs")
    private static let duck = Option("--duck", help: "Lower other programs")
    private static let interruptSpeech = Option("--interrupt-speech", help: "Pause podcasts and mix with the rest")
    static let options = [category, mode, mix, duck, interruptSpeech]

    private var category = SessionCategory.playback
    private var mode = SessionMode.default
    private var options: AVAudioSession.CategoryOptions = []

    init() {}

    init(_ arguments: Arguments) throws(Failure) {
        category = try arguments.choice(Self.category) ?? .playback
        mode = try arguments.choice(Self.mode) ?? .default
        if arguments.has(Self.mix) { options.insert(.mixWithOthers) }
        if arguments.has(Self.duck) { options.insert(.duckOthers) }
        if arguments.has(Self.interruptSpeech) { options.insert(.interruptSpokenAudioAndMixWithOthers) }
    }

    func apply(to session: AVAudioSession) throws {
        do {
            try session.setCategory(.init(category), options: options)
            // Unlike setCategory, this refuses a mode that does not suit.
            if mode != .default { try session.setMode(.init(mode)) }
        } catch let error as NSError where error.code == AVAudioSession.ErrorCode.badParam.rawValue {
            throw Failure.usage(error.localizedDescription)
        }
    }
}
