import BatonCodecs
import BatonHost
import BatonPlayback
import Foundation

/// One file being recorded. The capture thread hands it samples, and its worker encodes and writes them.
final class Take: @unchecked Sendable {
    private struct State {
        var frames = 0
        /// Frames to drop before the recording begins.
        var lead = 0
        var limit = Int.max
        var isSilenced = false
        var latest: [Float] = []
    }

    private let format: StreamFormat
    private let worker: any Worker
    private let state = Locked(State())
    private let onEnd: @Sendable () -> Void
    /// The worker's own.
    private var writer: AudioWriter?
    private var failure: MediaError?

    /// - Parameter onEnd: Runs on the worker when the limit is reached or a write fails.
    init(
        path: String, plan: EncodingPlan, from format: StreamFormat, worker: any Worker,
        onEnd: @escaping @Sendable () -> Void
    ) throws(MediaError) {
        writer = try AudioWriter(path: path, plan: plan, from: format, isLive: true)
        self.format = format
        self.worker = worker
        self.onEnd = onEnd
    }

    var duration: Double { Double(state.update { $0.frames }) / Double(format.sampleRate) }
    var powers: [ChannelPower] { ChannelPower.measure(state.update { $0.latest }, channels: format.channels) }

    /// - Parameter isSilenced: Without permission an app records silence (S36).
    func arm(after delay: Double, for length: Double?, isSilenced: Bool) {
        func frames(_ time: Double) -> Int {
            time > 0 ? Int((min(time, 1e9) * Double(format.sampleRate)).rounded()) : 0
        }
        state.update { state in
            (state.lead, state.isSilenced) = (frames(delay), isSilenced)
            state.limit = length.map { state.frames + frames($0) } ?? .max
        }
    }

    func accept(_ samples: [Float]) {
        let channels = format.channels
        let (kept, isFull): ([Float], Bool) = state.update { state in
            let skipped = min(state.lead, samples.count / channels)
            let count = min(samples.count / channels - skipped, state.limit - state.frames)
            let kept =
                state.isSilenced
                ? Array(repeating: 0, count: count * channels)
                : Array(samples.dropFirst(skipped * channels).prefix(count * channels))
            state.lead -= skipped
            state.frames += count
            state.latest = (state.latest + kept).suffix(ChannelPower.window * channels)
            return (kept, state.frames == state.limit && state.lead == 0)
        }
        worker.run { [self] in
            guard failure == nil else { return }
            do throws(MediaError) { try writer?.write(kept) } catch { failure = error }
            if isFull || failure != nil { onEnd() }
        }
    }

    /// Blocks until the file is complete, because apps open it as soon as `stop()` returns.
    func finish() -> MediaError? {
        let done = DispatchSemaphore(value: 0)
        worker.run { [self] in
            do throws(MediaError) { if failure == nil { try writer?.finish() } } catch { failure = error }
            writer = nil
            done.signal()
        }
        done.wait()
        return failure
    }
}
