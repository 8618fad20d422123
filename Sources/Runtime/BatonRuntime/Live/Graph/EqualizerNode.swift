import BatonHost
import Foundation

/// One second-order filter.
package struct Band: Equatable, Sendable {
    /// In the order of `AVAudioUnitEQFilterType`.
    package enum Shape: Int, Sendable {
        case parametric, lowPass, highPass, resonantLowPass, resonantHighPass, bandPass, bandStop
        case lowShelf, highShelf, resonantLowShelf, resonantHighShelf
    }

    package var shape = Shape.parametric
    package var hertz: Float
    package var octaves: Float = 0.5
    package var decibels: Float = 0
    package var isBypassed = true

    package init(hertz: Float) { self.hertz = hertz }

    /// The bilinear transforms of the analogue prototypes, divided by the first of the denominator.
    func coefficients(sampleRate: Int) -> (zeros: SIMD3<Double>, poles: SIMD3<Double>) {
        let angle = 2 * Double.pi * min(Double(hertz) / Double(sampleRate), 0.499)
        let (sine, cosine, gain) = (sin(angle), cos(angle), pow(10, Double(decibels) / 40))
        let isFlat = shape == .lowPass || shape == .highPass || shape == .lowShelf || shape == .highShelf
        let alpha = isFlat ? sine / 2.0.squareRoot() : sine * sinh(min(8, log(2) / 2 * Double(octaves) * angle / sine))
        /// The high shelf is the low one, mirrored.
        func shelf(_ side: Double) -> (SIMD3<Double>, SIMD3<Double>) {
            let (above, below, slope, turn) = (gain + 1, gain - 1, 2 * gain.squareRoot() * alpha, cosine * side)
            let zeros = SIMD3(
                above - below * turn + slope, 2 * side * (below - above * turn), above - below * turn - slope)
            let poles = SIMD3(
                above + below * turn + slope, -2 * side * (below + above * turn), above + below * turn - slope)
            return (zeros * gain, poles)
        }
        let usual = SIMD3(1 + alpha, -2 * cosine, 1 - alpha)
        let (zeros, poles): (SIMD3<Double>, SIMD3<Double>) =
            switch shape {
            case .parametric:
                (
                    SIMD3(1 + alpha * gain, -2 * cosine, 1 - alpha * gain),
                    SIMD3(1 + alpha / gain, -2 * cosine, 1 - alpha / gain)
                )
            case .lowPass, .resonantLowPass: (SIMD3(0.5, 1, 0.5) * (1 - cosine), usual)
            case .highPass, .resonantHighPass: (SIMD3(0.5, -1, 0.5) * (1 + cosine), usual)
            case .bandPass: (SIMD3(alpha, 0, -alpha), usual)
            case .bandStop: (SIMD3(1, -2 * cosine, 1), usual)
            case .lowShelf, .resonantLowShelf: shelf(1)
            case .highShelf, .resonantHighShelf: shelf(-1)
            }
        return (zeros / poles.x, poles / poles.x)
    }
}

/// Filters in series, and a gain.
package final class EqualizerNode: GraphNode {
    package let settings = Locked((bands: [Band](), decibels: Float(0), isBypassed: false))
    /// For each band and channel, the last two inputs and outputs. This form stays smooth when a band is moved.
    private var memories: [SIMD4<Double>] = []

    package override func reset() {
        memories = Array(repeating: .zero, count: settings.value.bands.count * format.channels)
    }

    override func make(frames: Int, at position: Int, in cycle: Cycle, into samples: inout [Float]) {
        pullInput(frames: frames, in: cycle, into: &samples)
        let (wanted, channels) = (settings.value, format.channels)
        guard !wanted.isBypassed else { return }
        for (number, band) in wanted.bands.enumerated() where !band.isBypassed {
            let (zeros, poles) = band.coefficients(sampleRate: format.sampleRate)
            let weights = SIMD4(zeros.y, zeros.z, -poles.y, -poles.z)
            for channel in 0..<channels {
                var memory = memories[number * channels + channel]
                for index in stride(from: channel, to: samples.count, by: channels) {
                    let input = Double(samples[index])
                    let output = zeros.x * input + (weights * memory).sum()
                    memory = SIMD4(input, memory.x, output, memory.z)
                    samples[index] = Float(output)
                }
                // A dying tail would reach the slow subnormal numbers, and one bad sample would ring for ever.
                let energy = (memory * memory).sum()
                memories[number * channels + channel] = energy > 1e-60 && energy.isFinite ? memory : .zero
            }
        }
        let gain = pow(10, wanted.decibels / 20)
        for index in samples.indices { samples[index] *= gain }
    }
}
