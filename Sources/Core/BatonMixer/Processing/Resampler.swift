import BatonSupport
import CMixKernels
import Foundation

/// A polyphase windowed-sinc converter for interleaved samples. It adds no delay: output frame `n`
/// stands at input time `n × inputRate / outputRate`, and the total length is exact.
package struct Resampler {
    /// A speed for a resampler whose speed varies. Making one may compute a filter, so the render thread should not.
    package struct Ratio: Sendable {
        package static let fastest = Ratio(4)
        fileprivate static let phases = 1 << 20

        fileprivate let step: Int
        fileprivate let filter: Filter

        /// Input frames for each output frame, up to 4.
        package init(_ speed: Double) {
            step = Int((speed * Double(Self.phases)).rounded())
            // Speeds within an eighth of an octave share a filter.
            let covered = exp2((8 * log2(max(1, speed))).rounded(.up) / 8)
            filter = Filter.shared(step: Int(covered * Double(Self.phases)), phases: Self.phases)
        }
    }

    private let channels: Int
    /// Each output frame advances `step / phases` input frames.
    private var step: Int
    private let phases: Int
    private var filter: Filter
    private let usesVectors: Bool
    /// The taps of the longest filter that it may use.
    private let maxTaps: Int
    /// Unread input, one array a channel. The longest filter's next window starts at index 0.
    private var history: [[Float]]
    private var phase = 0
    private var framesIn = 0
    private var framesOut = 0

    package init(inputRate: Int, outputRate: Int, channels: Int, usesVectors: Bool = true) {
        var (divisor, rest) = (inputRate, outputRate)
        while rest != 0 { (divisor, rest) = (rest, divisor % rest) }
        let (step, phases) = (inputRate / divisor, outputRate / divisor)
        self.init(step, phases, Filter.shared(step: step, phases: phases), channels, usesVectors)
    }

    /// For a speed that `setRatio` changes while it runs.
    package init(varyingChannels channels: Int) {
        self.init(Ratio.fastest.step, Ratio.phases, Ratio.fastest.filter, channels, true)
    }

    private init(_ step: Int, _ phases: Int, _ filter: Filter, _ channels: Int, _ usesVectors: Bool) {
        (self.step, self.phases, self.filter, self.channels, maxTaps) = (step, phases, filter, channels, filter.taps)
        self.usesVectors = usesVectors && baton_has_vectors()
        history = (0..<channels).map { _ in Signal.silence(count: filter.taps / 2 - 1) }
    }

    /// Preallocates for input of up to this many frames at a time.
    package mutating func reserve(frames: Int) {
        for channel in 0..<channels { history[channel].reserveCapacity(frames + 2 * maxTaps + step / phases + 1) }
    }

    package mutating func setRatio(_ ratio: Ratio) { (step, filter) = (ratio.step, ratio.filter) }

    /// How many more frames it has to be given before it can make this many.
    package func inputNeeded(for frames: Int) -> Int {
        max(0, (phase + (frames - 1) * step) / phases + windowStart + filter.taps - history[0].count)
    }

    /// Appends whatever is ready to the output, up to a limit in frames.
    package mutating func process(_ samples: ArraySlice<Float>, atMost limit: Int = .max, into output: inout [Float]) {
        let (frames, channels) = (samples.count / channels, channels)
        framesIn += frames
        if channels == 1 { history[0] += samples }
        samples.withUnsafeBufferPointer { samples in
            for channel in 0..<channels where channels > 1 {
                history[channel].append(count: frames) { plane in
                    for frame in 0..<frames { plane[frame] = samples[frame * channels + channel] }
                }
            }
        }
        produce(atMost: limit, into: &output)
    }

    /// Flushes the buffered frames to the output at the end of the stream.
    package mutating func finish(into output: inout [Float]) {
        for channel in 0..<channels { history[channel].appendSilence(maxTaps + step / phases + 1) }
        produce(atMost: (framesIn * phases + step / 2) / step - framesOut, into: &output)
    }

    private var windowStart: Int { (maxTaps - filter.taps) / 2 }

    private mutating func produce(atMost limit: Int, into output: inout [Float]) {
        let windows = history[0].count - windowStart - filter.taps + 1
        let frames = max(0, min(limit, (windows * phases - phase + step - 1) / step))
        output.append(count: frames * channels) { output in
            for channel in 0..<channels { convolve(channel, frames: frames, into: output) }
        }
        let (advance, nextPhase) = (phase + frames * step).quotientAndRemainder(dividingBy: phases)
        for channel in 0..<channels { history[channel].removeFirst(advance) }
        phase = nextPhase
        framesOut += frames
    }

    private func convolve(_ channel: Int, frames: Int, into output: UnsafeMutablePointer<Float>) {
        filter.coefficients.withUnsafeBufferPointer { table in
            history[channel].withUnsafeBufferPointer { input in
                guard let table = table.baseAddress, let input = input.baseAddress else { return }
                let filter = baton_filter(
                    coefficients: table, taps: filter.taps, rows: filter.rows, phases: phases, step: step)
                baton_resample(usesVectors, filter, phase, input + windowStart, output + channel, channels, frames)
            }
        }
    }
}

private struct Filter: Sendable {
    /// With this Kaiser window, 48 taps keep images 100 dB down up to 19 kHz at 44.1 kHz.
    private static let baseTaps = 48.0
    private static let kaiserBeta = 10.4
    /// Odd ratios have more phases than are worth storing, and interpolate between rows.
    private static let maximumRows = 640

    private static let cache = Locked<[[Int]: Filter]>([:])

    let taps: Int
    let rows: Int
    let coefficients: [Float]

    static func shared(step: Int, phases: Int) -> Filter {
        if let filter = cache.update({ $0[[step, phases]] }) { return filter }
        let filter = Filter(step: step, phases: phases)
        cache.update {
            if $0.count >= 32 { $0.removeAll() }
            $0[[step, phases]] = filter
        }
        return filter
    }

    private init(step: Int, phases: Int) {
        // When downsampling, the cutoff is below the new Nyquist frequency to prevent aliasing.
        let bandwidth = step > phases ? 0.93 * Double(phases) / Double(step) : 1
        let taps = Int((Self.baseTaps * (step > phases ? 2 : 1) / bandwidth / 8).rounded(.up)) * 8
        let rows = min(phases, Self.maximumRows)
        let peak = Self.bessel(Self.kaiserBeta)
        coefficients = (0...rows).flatMap { row -> [Float] in
            let weights = (0..<taps).map { tap -> Double in
                let distance = Double(tap - (taps / 2 - 1)) - Double(row) / Double(rows)
                let edge = distance / Double(taps / 2)
                let angle = Double.pi * distance * bandwidth
                let window = Self.bessel(Self.kaiserBeta * max(0, 1 - edge * edge).squareRoot()) / peak
                return (angle == 0 ? 1 : sin(angle) / angle) * window
            }
            let total = weights.reduce(0, +)
            return weights.map { Float($0 / total) }
        }
        self.taps = taps
        self.rows = rows
    }

    /// The modified Bessel function of order 0.
    private static func bessel(_ x: Double) -> Double {
        var (sum, term, index) = (1.0, 1.0, 1.0)
        while term > sum * 1e-10 {
            term *= x * x / (4 * index * index)
            sum += term
            index += 1
        }
        return sum
    }
}
