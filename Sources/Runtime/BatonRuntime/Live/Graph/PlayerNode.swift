import BatonCodecs
import BatonMixer

/// Plays segments one after another or at given times, on a timeline that starts with `play`. Any thread may call
/// its own members.
package final class PlayerNode: GraphNode {
    package enum Time {
        /// On the player's timeline for a segment, and on the node's for a start.
        case seconds(Double)
        /// On the host's clock.
        case host(Double)
    }

    package class Segment {
        package var start: Time?
        package var loops = false
        package var interrupts = false
        package var interruptsAtLoop = false
        package var completion: (moment: Cycle.Moment, run: () -> Void)?
        fileprivate var framesThisPass = 0
        private let readBuffer: Reader

        /// Appends at most this many frames in this format. It appends none at the end, and then starts again.
        package typealias Reader = (_ frames: Int, _ format: StreamFormat, _ output: inout [Float]) -> Void

        package init(read: @escaping Reader) { readBuffer = read }

        func read(frames: Int, as format: StreamFormat, waits: Bool, into output: inout [Float]) {
            readBuffer(frames, format, &output)
        }

        /// Starts loading, because the segment will play soon.
        func preload(waits: Bool) {}
    }

    private enum Step {
        case silence(frames: Int)
        case read(Segment, frames: Int)
        /// Another segment has become the current one.
        case advanced
    }

    /// How many of the waiting segments load ahead.
    private static let segmentsToPreload = 8

    private struct State {
        var segments = Deque<Segment>()
        var current: Segment?
        /// How many of the segments interrupt, which saves searching a long schedule.
        var interrupters = 0
        var isPlaying = false
        var start: Time?
        var playerFrame = 0
        /// The node's frame less the player's, once it has rendered.
        var offset: Int?
        var nextNodeFrame = 0
        /// Counts the stops, each of which makes a read that is under way stale.
        var stops = 0
    }

    private let state = Locked(State())

    package var isPlaying: Bool { state.update { $0.isPlaying } }

    /// The node's frame less the player's. Nil unless it is playing.
    package var timelineOffset: Int? {
        state.update { $0.isPlaying ? $0.offset ?? $0.nextNodeFrame - $0.playerFrame : nil }
    }

    package func schedule(_ segment: Segment) {
        let waiting = state.update { $0.segments.count }
        if waiting < Self.segmentsToPreload { segment.preload(waits: waiting == 0) }
        state.update {
            $0.segments.append(segment)
            if segment.interrupts { $0.interrupters += 1 }
        }
    }

    package func play(at start: Time?) {
        state.update { if !$0.isPlaying { ($0.isPlaying, $0.start, $0.offset) = (true, start, nil) } }
    }

    package func pause() { state.update { $0.isPlaying = false } }

    /// Empties the schedule, rewinds the timeline, and returns the completions that were waiting.
    package func stop() -> [() -> Void] {
        let old = state.update { state in
            defer { state = State(nextNodeFrame: state.nextNodeFrame, stops: state.stops + 1) }
            return state
        }
        return ([old.current].compactMap { $0 } + old.segments).compactMap(\.completion?.run)
    }

    package override func restart() {
        super.restart()
        state.update { ($0.offset, $0.nextNodeFrame) = (nil, 0) }
    }

    override func make(frames: Int, at position: Int, in cycle: Cycle, into output: inout [Float]) {
        let (channels, rate, now) = (format.channels, Double(format.sampleRate), time(ofFrame: position, in: cycle))
        func frame(of time: Time, offset: Int) -> Int {
            let frame =
                switch time {
                case .seconds(let seconds): seconds * rate
                case .host(let host): (host - now) * rate + Double(position - offset)
                }
            return frame > 0 ? Int(min(frame, 1e15).rounded()) : 0
        }
        defer { output.appendSilence(max(0, frames * channels - output.count)) }
        let run: (wait: Int, offset: Int, stops: Int)? = state.update { state in
            state.nextNodeFrame = position + frames
            guard state.isPlaying else { return nil }
            let wait = state.start.map { max(0, frame(of: $0, offset: 0) - position) } ?? 0
            state.offset = position + wait - state.playerFrame
            if wait < frames { state.start = nil }
            return (min(wait, frames), position + wait - state.playerFrame, state.stops)
        }
        guard let run else { return }
        func delay(_ segment: Segment, _ state: State) -> Int {
            segment.start.map { max(0, frame(of: $0, offset: run.offset) - state.playerFrame) } ?? 0
        }
        output.appendSilence(run.wait * channels)
        while case (let before, let wanted) = (output.count, frames - output.count / channels), wanted > 0,
            let step = state.update({ $0.stops == run.stops ? Self.step(wanted, &$0, cycle, delay) : nil })
        {
            switch step {
            case .silence(let frames): output.appendSilence(frames * channels)
            case .read(let segment, let frames):
                segment.read(frames: frames, as: format, waits: cycle.waitsForFiles, into: &output)
            case .advanced:
                for index in 0..<Self.segmentsToPreload {
                    state.update { index < $0.segments.count ? $0.segments[index] : nil }?.preload(waits: false)
                }
            }
            let made = (output.count - before) / channels
            state.update { state in
                guard state.stops == run.stops else { return }
                state.playerFrame += made
                guard case .read(let current, _) = step else { return }
                let isCutOff = state.segments.first.map { $0.interruptsAtLoop && delay($0, state) == 0 } ?? false
                let repeats = current.loops && current.framesThisPass > 0 && !isCutOff
                current.framesThisPass = made == 0 ? 0 : current.framesThisPass + made
                if made == 0 && !repeats { Self.finishCurrent(&state, cycle) }
            }
        }
    }

    /// Decides what to do next, for at most this many frames.
    private static func step(_ wanted: Int, _ state: inout State, _ cycle: Cycle, _ delay: (Segment, State) -> Int)
        -> Step
    {
        var wanted = wanted
        if state.interrupters > 0, let index = state.segments.firstIndex(where: \.interrupts) {
            wanted = min(wanted, delay(state.segments[index], state))
            guard wanted > 0 else {
                for _ in 0...index {
                    finishCurrent(&state, cycle)
                    state.current = state.segments.popFirst()
                }
                state.interrupters -= 1
                return .advanced
            }
        }
        if let current = state.current { return .read(current, frames: wanted) }
        let gap = state.segments.first.map { delay($0, state) } ?? wanted
        guard gap == 0 else { return .silence(frames: min(wanted, gap)) }
        state.current = state.segments.popFirst()
        return .advanced
    }

    /// The cycle keeps it, so that it is released after the render and outside the lock.
    private static func finishCurrent(_ state: inout State, _ cycle: Cycle) {
        if let finished = state.current.take() { cycle.finishedSegments.append(finished) }
    }
}
