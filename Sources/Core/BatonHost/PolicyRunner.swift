import BatonPolicy

/// Runs a policy with a clock and a timer, and delivers its outcomes in order.
package final class PolicyRunner {
    package struct Step {
        package let event: PolicyEvent
        package let outcome: Outcome
        package let log: [LogEntry]
    }

    package private(set) var policy: Policy
    /// It may call `handle`. The step that results follows this one.
    package var onStep: (Step) -> Void = { _ in }

    private let clock: any HostClock
    private var undelivered: [Step] = []
    private var isDelivering = false
    private var wake: (time: Seconds, work: Cancellable)?

    package init(_ policy: Policy, clock: any HostClock) {
        self.policy = policy
        self.clock = clock
    }

    @discardableResult
    package func handle(_ event: PolicyEvent) -> Refusal? {
        let now = clock.now
        let told = policy.narrate(event, at: now)
        let outcome = policy.handle(event, at: now)
        let decided = policy.narrate(outcome.decisions, at: now)
        if outcome.wakeAt != wake?.time { wake = outcome.wakeAt.map { ($0, wakeUp(after: $0 - now)) } }

        undelivered.append(Step(event: event, outcome: outcome, log: (outcome.refusal == nil ? told : []) + decided))
        guard !isDelivering else { return outcome.refusal }
        isDelivering = true
        while !undelivered.isEmpty { onStep(undelivered.removeFirst()) }
        isDelivering = false
        return outcome.refusal
    }

    private func wakeUp(after delay: Seconds) -> Cancellable {
        clock.schedule(after: delay) { [weak self] in
            self?.wake = nil
            self?.handle(.timePassed)
        }
    }
}
