/// The kind of sound that a program makes (F1).
package enum Kind: String, CaseIterable, Sendable {
    case media, speech, ambient, prompt, alarm, call, critical, exempt

    /// Whether it is something that a listener chose, and would want to continue from the same place.
    package var isMedia: Bool { self == .media || self == .speech }
    /// Whether it has to be heard, so that it moves to whatever output is left.
    package var outlastsUnplug: Bool { self == .alarm || self == .critical }
}

/// What happens to one program while another sounds (F2).
package enum Effect: Equatable, Sendable {
    case keep
    /// To this level, or to the usual one.
    case duck(Float? = nil)
    case pause
    /// Only if it began before the other.
    case pauseEarlier
    /// It waits for its turn, if it has asked for one and has yet to begin.
    case wait
}

/// The effect of each kind on each other kind (F2).
package struct FocusTable: Equatable, Sendable {
    /// The kinds that can affect others.
    package static let rows: [Kind] = [.media, .speech, .prompt, .alarm, .call, .critical]
    /// The kinds that can be affected.
    package static let columns: [Kind] = [.ambient, .media, .speech, .prompt, .alarm, .call]

    private var cells: [[Effect]] = [
        [.keep, .pauseEarlier, .pauseEarlier, .keep, .keep, .keep],  // media
        [.keep, .pauseEarlier, .pauseEarlier, .keep, .keep, .keep],  // speech
        [.duck(), .duck(), .pause, .wait, .keep, .keep],  // prompt
        [.duck(), .pause, .pause, .keep, .keep, .keep],  // alarm
        [.duck(), .pause, .pause, .keep, .duck(), .keep],  // call
        [.duck(), .duck(), .pause, .duck(), .duck(), .duck()],  // critical
    ]

    package init() {}

    package func effect(of sounding: Kind, on other: Kind) -> Effect {
        let effect = cell(sounding, other)
        // Two programs that each paused the other would leave silence.
        let isMutual = effect == .pause && [.pause, .pauseEarlier].contains(cell(other, sounding))
        return isMutual || (effect == .pause && sounding.isMedia && other.isMedia) ? .pauseEarlier : effect
    }

    package mutating func set(_ effect: Effect, of sounding: Kind, on other: Kind) {
        guard let row = Self.rows.firstIndex(of: sounding), let column = Self.columns.firstIndex(of: other) else {
            preconditionFailure("The table has no cell for \(sounding) and \(other)")
        }
        cells[row][column] = effect
    }

    /// As the configuration gives it.
    package func cell(_ sounding: Kind, _ other: Kind) -> Effect {
        guard let row = Self.rows.firstIndex(of: sounding), let column = Self.columns.firstIndex(of: other) else {
            return .keep
        }
        return cells[row][column]
    }
}

/// What a program says about its own sound, through `--as` and the like or a claim (F8–F10).
package struct FocusRequest: Equatable, Sendable {
    package var kind: Kind?
    /// The level to which it ducks others.
    package var duckLevel: Float?
    /// The name of a sink or a zone.
    package var output: String?

    package init(kind: Kind? = nil, duckLevel: Float? = nil, output: String? = nil) {
        (self.kind, self.duckLevel, self.output) = (kind, duckLevel, output)
    }
}
