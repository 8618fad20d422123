import BatonHost
import BatonPolicy

/// Time counted in frames, which moves only when it is told to. Use it with the phone's lock held.
final class VirtualClock: HostClock, @unchecked Sendable {
    private struct Timer {
        let frame: Int
        let isCancelled: Locked<Bool>
        let body: @Sendable () -> Void
    }

    static let sampleRate = 48_000

    private(set) var frame = 0
    /// Soonest first. Timers for the same frame keep the order in which they were set.
    private var timers: [Timer] = []

    var now: Seconds { Self.seconds(frame) }

    static func seconds(_ frames: Int) -> Seconds { Double(frames) / Double(sampleRate) }

    /// Rounds up, so that nothing happens early.
    static func frames(_ seconds: Seconds) -> Int {
        seconds > 0 ? Int((min(seconds, 1e9) * Double(sampleRate) - 1e-4).rounded(.up)) : 0
    }

    func schedule(after delay: Seconds, _ body: @escaping @Sendable () -> Void) -> ScheduledWork {
        let timer = Timer(frame: frame + Self.frames(delay), isCancelled: Locked(false), body: body)
        timers.removeAll(where: \.isCancelled.value)
        timers.insert(timer, at: timers.firstIndex { $0.frame > timer.frame } ?? timers.count)
        return ScheduledWork { timer.isCancelled.update { $0 = true } }
    }

    var framesUntilTimer: Int { timers.first.map { $0.frame - frame } ?? .max }

    func move(by frames: Int) { frame += frames }

    func fireDueTimers() {
        while framesUntilTimer <= 0 {
            let timer = timers.removeFirst()
            if !timer.isCancelled.value { timer.body() }
        }
    }

    func stop() { timers = [] }
}
