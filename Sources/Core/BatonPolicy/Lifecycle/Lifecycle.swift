/// Where one app stands with the phone's process management (S38–S41).
struct Lifecycle: Sendable {
    static let suspensionDelay: Seconds = 5

    var hasBackgroundAudio = false
    var state = AppState.foreground

    /// The session was deactivated in the background, and is reactivated in the foreground (S38).
    var lostSessionInBackground = false
    var hasFrozenPlayers = false
    var wasActiveWhenSuspended = false
    var suspensionTime: Seconds?
    var missedCalls: [Call] = []

    var taskCount = 0
    var budget: BackgroundBudget?
    var hasBeenWarned = false

    var nextDeadline: Seconds? {
        guard let budget, let since = budget.runningSince else { return suspensionTime }
        return since + budget.remaining - (hasBeenWarned ? 0 : BackgroundBudget.warningTime)
    }

    mutating func forgetLostSession() {
        lostSessionInBackground = false
        hasFrozenPlayers = false
    }

    /// Why this app may not sound in the background, if it may not (S2).
    func backgroundRestriction(for category: SessionCategory) -> String? {
        if !category.traits.runsInBackground { return "the \(category) category is for the foreground only" }
        return hasBackgroundAudio ? nil : "the app lacks the audio background mode"
    }
}

/// The time that an app's background tasks share (S41).
package struct BackgroundBudget: Equatable, Sendable {
    static let warningTime: Seconds = 1

    package var remaining: Seconds
    /// Nil while nothing consumes it.
    package var runningSince: Seconds?

    package init(remaining: Seconds = 30, runningSince: Seconds? = nil) {
        (self.remaining, self.runningSince) = (remaining, runningSince)
    }

    package func remaining(at now: Seconds) -> Seconds {
        max(0, remaining - (runningSince.map { now - $0 } ?? 0))
    }
}

struct Screen: Sendable {
    /// The app on the screen, or behind the lock screen.
    var frontApp: SessionID?
    var isLocked = false
    var isAsleep = false
}
