import Foundation

/// Runs jobs one at a time, in order.
package protocol SerialQueue: Sendable {
    func async(_ job: @escaping @Sendable () -> Void)
    /// Waits for the earlier jobs, and runs this one on the caller's thread.
    func sync<Result, Failure>(_ job: () throws(Failure) -> Result) throws(Failure) -> Result
}

/// An object that is used only on one serial queue. It is unchecked because the queue is what makes it safe.
package struct Confined<Object: AnyObject>: @unchecked Sendable {
    private let object: Object
    private let queue: any SerialQueue

    package init(_ object: Object, to queue: any SerialQueue) { (self.object, self.queue) = (object, queue) }

    package func async(_ job: @escaping @Sendable (Object) -> Void) { queue.async { job(object) } }

    /// Returns a call that queues the job without allocating.
    package func trigger(for job: @escaping @Sendable (Object) -> Void) -> @Sendable () -> Void {
        let prepared: @Sendable () -> Void = { job(object) }
        return { queue.async(prepared) }
    }

    package func sync<Result, Failure>(_ job: (Object) throws(Failure) -> Result) throws(Failure) -> Result {
        try queue.sync { () throws(Failure) in try job(object) }
    }
}

/// A serial queue for jobs that may block. A worker that is stuck delays no other.
package final class Worker: SerialQueue {
    private enum Job {
        case run(@Sendable () -> Void)
        /// A thread is waiting in `sync`.
        case handOver(DispatchSemaphore)
    }

    private struct State {
        var jobs = Deque<Job>()
        var isScheduled = false
        var isRunning = false
        var thread: pthread_t?
    }

    private let state = Locked(State())
    private let runsInline: Bool

    /// - Parameter runsInline: Runs jobs on the thread that submits them, as soon as that has released the control
    ///   lock. A simulation then repeats exactly.
    package init(runsInline: Bool = false) { self.runsInline = runsInline }

    /// Whether the caller is one of its jobs.
    package var isCurrent: Bool { state.update { $0.thread == pthread_self() } }

    package func async(_ job: @escaping @Sendable () -> Void) {
        state.update { $0.jobs.append(.run(job)) }
        schedule()
    }

    /// One of its own jobs does not wait, so that a callback of the app's may stop whatever is calling it.
    package func sync<Result, Failure>(_ job: () throws(Failure) -> Result) throws(Failure) -> Result {
        assertNoLock()
        if isCurrent { return try job() }
        if runsInline { drain() }
        let turn: DispatchSemaphore? = state.update {
            guard $0.isRunning || !$0.jobs.isEmpty else {
                $0.isRunning = true
                return nil
            }
            let turn = DispatchSemaphore(value: 0)
            $0.jobs.append(.handOver(turn))
            return turn
        }
        turn?.wait()
        state.update { $0.thread = pthread_self() }
        defer {
            state.update { ($0.isRunning, $0.thread) = (false, nil) }
            schedule()
        }
        return try job()
    }

    private func schedule() {
        let isNeeded = state.update {
            guard !$0.isRunning, !$0.isScheduled, !$0.jobs.isEmpty else { return false }
            $0.isScheduled = true
            return true
        }
        guard isNeeded else { return }
        if runsInline { Control.afterUnlock(drain) } else { ThreadPool.shared.run(self) }
    }

    @Sendable func drain() {
        let isOurs = state.update {
            $0.isScheduled = false
            guard !$0.isRunning else { return false }
            ($0.isRunning, $0.thread) = (true, pthread_self())
            return true
        }
        while isOurs {
            let job = state.update { state in
                let job = state.jobs.popFirst()
                if case .run = job {} else { (state.isRunning, state.thread) = (job != nil, nil) }
                return job
            }
            if case .handOver(let turn) = job { turn.signal() }
            guard case .run(let body) = job else { return }
            body()
        }
    }
}
