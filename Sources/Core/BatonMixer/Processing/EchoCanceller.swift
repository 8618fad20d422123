/// Aligns a client's playback with its capture, and subtracts the echo. Mono, on one thread.
package final class EchoCanceller {
    /// The longest echo delay, from the mixer to the input, that it can cancel.
    private static let tail = 0.3
    /// How far playback and capture may drift before they are realigned.
    private static let slack = 0.1

    package let sampleRate: Int
    private let speex: SpeexEcho
    private var played = Backlog<Float>()
    private var playedCount = 0
    /// Among the frames played, the one that goes with the next frame captured.
    private var cursor: Int?
    private var pairs = (captured: Backlog<Float>(), played: Backlog<Float>())

    /// Nil if SpeexDSP is not installed.
    package init?(sampleRate: Int) {
        guard
            let speex = SpeexEcho(
                sampleRate: sampleRate, frames: sampleRate / 100, tail: Int(Self.tail * Double(sampleRate)))
        else { return nil }
        (self.sampleRate, self.speex) = (sampleRate, speex)
    }

    package func notePlayed(_ samples: [Float]) {
        played.append(samples)
        playedCount += samples.count
        played.drop(played.count - sampleRate)
    }

    /// - Parameter position: How many frames the mixer had taken when these were captured. Their echo is older.
    package func clean(_ captured: [Float], played position: Int) -> [Float] {
        let ideal = position - captured.count
        var start = cursor ?? ideal
        if abs(start - ideal) > Int(Self.slack * Double(sampleRate)) || start + captured.count > playedCount {
            start = ideal
        }
        cursor = position > 0 ? start + captured.count : nil
        let offset = start - (playedCount - played.count)
        let known = played.elements.dropFirst(max(0, offset)).prefix(max(0, captured.count + min(0, offset)))
        pairs.captured.append(captured)
        pairs.played.append(Signal.silence(count: captured.count - known.count) + known)

        var cleaned: [Float] = []
        while pairs.captured.count >= speex.frames {
            cleaned += speex.cancel(pairs.played.take(speex.frames), in: pairs.captured.take(speex.frames))
        }
        return cleaned
    }
}
