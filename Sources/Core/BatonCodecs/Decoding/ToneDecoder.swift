import BatonMixer
import Foundation

/// A sine of amplitude 0.25 on both channels, described by a few bytes, so that simulated apps can
/// play an endless tone through the ordinary players.
package struct Tone: Equatable, Sendable {
    package static let amplitude: Float = 0.25
    package static let sampleRate = 48_000
    static let signature = "BatonTone/1 "

    package var hertz: Double
    /// Nil for a tone that outlasts any simulation.
    package var duration: Double?

    package init(hertz: Double, duration: Double? = nil) {
        self.hertz = hertz
        self.duration = duration
    }

    package var data: Data { Data("\(Self.signature)\(hertz) \(duration ?? 1e7)".utf8) }
}

final class ToneDecoder: AudioDecoder {
    let format = StreamFormat(codec: "pcm_f32le", sampleRate: Tone.sampleRate, channels: 2)
    private let hertz: Double
    private let end: Int
    private var position = 0

    var length: Int? { end }

    init?(_ source: any ByteSource, head: [UInt8]) {
        guard head.latin1() == Tone.signature, let text = try? source.bytes(at: head.count, count: 64).latin1()
        else { return nil }
        let numbers = text.split(separator: " ").compactMap { Double($0) }
        guard numbers.count == 2, numbers.allSatisfy((0...1e7).contains) else { return nil }
        hertz = numbers[0]
        end = Int((numbers[1] * Double(Tone.sampleRate)).rounded())
    }

    func read(frames: Int) -> [Float] {
        let range = position..<min(end, position + frames)
        position = range.upperBound
        return Signal.sine(
            hertz: hertz, amplitude: Tone.amplitude, sampleRate: Tone.sampleRate, frames: range, channels: 2)
    }

    func seek(to frame: Int) { position = min(frame, end) }
}
