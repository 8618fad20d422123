import BatonHost
import BatonMixer
import BatonPolicy
import Foundation

/// Moves samples to or from one device on a thread of its own, until it is released. It opens the device again if
/// that fails.
private final class ALSAStream {
    /// The device's buffer holds this many periods.
    private static let periods = 4.0
    private static let retryDelay: Seconds = 0.25

    let device: String
    let period: Seconds
    private let isOpen = Locked(true)

    var latency: Seconds { Self.periods * period }

    /// - Parameter process: Fills a period before it is played, or takes one that has been recorded.
    init(
        _ device: String, _ direction: Direction, _ format: StreamFormat, period: Seconds,
        process: @escaping @Sendable (inout [Float]) -> Void
    ) {
        (self.device, self.period) = (device, period)
        Thread.detachNewThread { [isOpen, latency] in
            var samples = [Float](repeating: 0, count: Int(period * Double(format.sampleRate)) * format.channels)
            var failures = 0
            while isOpen.value {
                do throws(ALSAError) {
                    let pcm = try ALSADevice(device, direction)
                    try pcm.configure(sampleRate: format.sampleRate, channels: format.channels, latency: latency)
                    var pace = Pace(period: period, lead: latency)
                    while isOpen.value {
                        if direction == .output { isOpen.update { if $0 { process(&samples) } } }
                        try pcm.transfer(&samples, channels: format.channels)
                        if direction == .input { isOpen.update { if $0 { process(&samples) } } }
                        pace.keep()
                    }
                } catch {
                    // The first failure may only mean that the program before this one has yet to let go.
                    failures += 1
                    if failures == 4 { warn("waiting for the ALSA device \(device.quoted): \(error)") }
                    Thread.sleep(forTimeInterval: Self.retryDelay)
                }
            }
        }
    }

    deinit { isOpen.exchange(false) }
}

/// ALSA's `null` and `file` devices never block, and would take a whole song at once.
private struct Pace {
    let period, lead: Seconds
    var due = DispatchTime.now()

    /// It is a little faster than any card's clock, so it never delays a real device.
    mutating func keep() {
        due = max(due + period * 0.999, .now() - lead)
        let ahead = (Double(due.uptimeNanoseconds) - Double(DispatchTime.now().uptimeNanoseconds)) / 1e9 - lead
        if ahead > 0 { Thread.sleep(forTimeInterval: ahead) }
    }
}

final class ALSAOutput: AudioOutput {
    private let mixer: Mixer
    private let service: ServiceSignal
    private var stream: ALSAStream?

    init(mixer: Mixer, onService: @escaping @Sendable () -> Void) {
        (self.mixer, service) = (mixer, ServiceSignal(onService))
    }

    var latency: Seconds { stream.map { $0.latency + $0.period } ?? 0 }
    var largestRequest: Seconds? { stream?.latency }

    func play(on port: AudioPort, bufferDuration: Seconds) {
        guard stream?.device != port.address else { return }
        stream = nil
        stream = port.address.map { device in
            let format = StreamFormat(codec: "", sampleRate: mixer.sampleRate, channels: 2)
            return ALSAStream(device, .output, format, period: bufferDuration) { [mixer, service] samples in
                samples.withUnsafeMutableBufferPointer { buffer in
                    if let start = buffer.baseAddress { mixer.renderer.render(into: start, frames: buffer.count / 2) }
                }
                if mixer.renderer.takeServiceRequest() { service.send() }
            }
        }
    }

    func stop() { stream = nil }
}

final class ALSAInput: AudioInput {
    private let format: StreamFormat
    private let onSamples: @Sendable ([Float]) -> Void
    private var stream: ALSAStream?

    init(_ format: StreamFormat, onSamples: @escaping @Sendable ([Float]) -> Void) {
        (self.format, self.onSamples) = (format, onSamples)
    }

    func record(from port: AudioPort, bufferDuration: Seconds) {
        guard stream?.device != port.address else { return }
        stream = nil
        stream = port.address.map {
            ALSAStream($0, .input, format, period: bufferDuration) { [onSamples] in onSamples($0) }
        }
    }

    func stop() { stream = nil }
}
