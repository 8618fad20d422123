import BatonPolicy
import BatonRuntime

/// A player's periodic and boundary observers. Use it with the context's lock held.
final class TimeObservers {
    final class Observer: NSObject {
        enum Schedule {
            case every(Seconds)
            case at([Seconds])
        }

        fileprivate let schedule: Schedule
        fileprivate let queue: DispatchQueue?
        fileprivate let block: @Sendable (CMTime) -> Void
        fileprivate var isRemoved = false
        /// A periodic observer that is behind hears only the latest time.
        fileprivate var undelivered: CMTime?

        init(_ schedule: Schedule, queue: DispatchQueue?, block: @escaping @Sendable (CMTime) -> Void) {
            self.schedule = schedule
            self.queue = queue
            self.block = block
        }

        fileprivate func next(after time: Seconds) -> Seconds? {
            switch schedule {
            case .every(let interval): (((time + slack) / interval).rounded(.down) + 1) * interval
            case .at(let times): times.filter { $0 > time + slack }.min()
            }
        }
    }

    private let context: AppContext
    private var observers: [Observer] = []
    private var position: Seconds = 0

    init(context: AppContext) { self.context = context }

    var nextTime: Seconds? { observers.compactMap { $0.next(after: position) }.min() }

    func add(_ observer: Observer) { observers.append(observer) }

    func remove(_ token: Any) {
        (token as? Observer)?.isRemoved = true
        observers.removeAll(where: \.isRemoved)
    }

    /// Playback has run on to here.
    func advance(to time: Seconds) {
        for observer in observers where observer.next(after: position) ?? .infinity <= time + slack {
            fire(observer, at: time)
        }
        position = time
    }

    /// Time has jumped, started or stopped, which only periodic observers hear of (P13).
    func jump(to time: Seconds) {
        position = time
        for observer in observers { if case .every = observer.schedule { fire(observer, at: time) } }
    }

    private func fire(_ observer: Observer, at time: Seconds) {
        let isQueued = observer.undelivered != nil
        observer.undelivered = CMTime(nearest: time)
        guard !isQueued else { return }
        context.callBack(on: observer.queue) { [context] in
            context.read { observer.isRemoved ? nil : observer.undelivered.take() }.map(observer.block)
        }
    }
}

/// Positions are sums of fractions, so they may be a rounding error short.
private let slack: Seconds = 1e-7
