import BatonPolicy

/// What a decision of the policy means for something that plays or records.
package enum Directive {
    /// The client resumes, if it was being held.
    case run
    /// It falls silent but still counts as running, as when its app goes to the background without the right to (S38).
    case hold
    /// It stops until the app starts it again.
    case stop
    /// A media reset has destroyed it (S37).
    case dead

    /// Nil if the decision does not concern a client that uses these sides of the hardware.
    package init?(_ decision: Decision, plays: Bool = true, records: Bool = false) {
        switch decision.action {
        case .interrupted, .mediaServicesLost, .killed: self = .stop
        case .halted where plays, .captureHalted where records: self = .stop
        case .frozen: self = records ? .stop : .hold
        case .thawed: self = .run
        case .mediaServicesReset(keepsPlayers: false): self = .dead
        default: return nil
        }
    }
}

extension Decision {
    package var isInterruption: Bool { if case .interrupted = action { true } else { false } }
    package var isUnplug: Bool { if case .routeChanged(.oldDeviceUnavailable, _, _) = action { true } else { false } }
}
