import BatonCodecs
import BatonHost
import BatonMixer
import BatonPolicy
import Foundation

/// The signal that the phone's inputs capture. It runs on the phone's clock, even while nothing records.
public struct Microphone: Sendable {
    /// Mono at 48 kHz, counted from when the microphone was set.
    let samples: @Sendable (Range<Int>) -> [Float]

    public static let silence = Microphone { Signal.silence(count: $0.count) }

    /// An endless sine.
    public static func tone(_ hertz: Double, amplitude: Float = 0.25) -> Microphone {
        Microphone {
            Signal.sine(
                hertz: hertz, amplitude: amplitude, sampleRate: VirtualClock.sampleRate, frames: $0, channels: 1)
        }
    }

    /// Any sound, as a function of the time in seconds.
    public static func generator(_ sample: @escaping @Sendable (TimeInterval) -> Float) -> Microphone {
        Microphone { $0.map { sample(VirtualClock.seconds($0)) } }
    }

    /// A file, mixed to mono, and silence after it.
    public static func file(_ url: URL) throws -> Microphone {
        var sound: [Float] = []
        do {
            let decoder = try openDecoder(for: FileBytes(path: url.path))
            var converter = FormatConverter(from: decoder.format, to: SimulatedInput.sourceFormat)
            while case let block = try decoder.read(frames: 16_384), !block.isEmpty {
                sound += converter.process(block)
            }
            sound += converter.finish()
        } catch {
            throw SimulationError("\(url.path): \(error)")
        }
        return Microphone { [sound] frames in
            let part = sound[frames.clamped(to: sound.indices)]
            return part + Signal.silence(count: frames.count - part.count)
        }
    }
}

extension SimulatedPhone {
    /// Changes the signal that the inputs capture from now on. They start with a tone of 1 kHz.
    public func setMicrophone(_ microphone: Microphone) {
        Control.withLock { machine.microphone = (microphone, machine.clock.frame) }
    }

    /// Feeds the outputs back to the inputs with this gain and delay, as in a room. A gain of 0 turns it off.
    public func setEcho(gain: Float, delay: TimeInterval) {
        Control.withLock {
            machine.echo = gain == 0 ? nil : EchoPath(gain: gain, delay: delay.isFinite ? min(delay, 10) : 0)
        }
    }
}

struct EchoPath {
    private let gain: Float
    private var inFlight = Backlog<Float>()

    init(gain: Float, delay: Seconds) {
        self.gain = gain
        inFlight.append(Signal.silence(count: max(0, VirtualClock.frames(delay))))
    }

    /// Takes stereo, and returns as much mono.
    mutating func carry(_ played: [Float]) -> [Float] {
        inFlight.append(Signal.remix(played, from: 2, to: 1).map { $0 * gain })
        return inFlight.take(played.count / 2)
    }
}

final class SimulatedInput: AudioInput {
    static let sourceFormat = StreamFormat(floatsAt: VirtualClock.sampleRate, channels: 1)

    private let format: StreamFormat
    private let onSamples: ([Float]) -> Void
    private var converter: FormatConverter?
    private var gain: Float = 1

    init(_ format: StreamFormat, onSamples: @escaping ([Float]) -> Void) {
        self.format = format
        self.onSamples = onSamples
    }

    var isRunning: Bool { converter != nil }

    func record(from port: AudioPort, bufferDuration: Seconds) {
        converter = converter ?? FormatConverter(from: Self.sourceFormat, to: format)
        gain = port.level ?? 1
    }

    func stop() {
        if var last = converter.take() { onSamples(last.finish()) }
    }

    func capture(_ samples: [Float]) {
        if let converted = converter?.process(gain == 1 ? samples : samples.map { $0 * gain }) { onSamples(converted) }
    }
}
