/// One use of a command.
open class MPRemoteCommandEvent: NSObject, @unchecked Sendable {
    public let command: MPRemoteCommand
    /// In seconds of the system's clock.
    public let timestamp: TimeInterval
    let value: Double

    init(_ command: MPRemoteCommand, value: Double) {
        self.command = command
        self.value = value
        timestamp = command.context.read { command.context.host.now }
    }
}

/// Whether a seek button went down or up.
public enum MPSeekCommandEventType: UInt, Sendable {
    case beginSeeking, endSeeking
}

/// The event of `seekForwardCommand` and `seekBackwardCommand`.
open class MPSeekCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    open var type: MPSeekCommandEventType { value == 0 ? .beginSeeking : .endSeeking }
}

/// The event of an `MPSkipIntervalCommand`.
open class MPSkipIntervalCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    open var interval: TimeInterval { (command as? MPSkipIntervalCommand)?.preferredIntervals.first?.doubleValue ?? 10 }
}

/// The event of `changePlaybackPositionCommand`.
open class MPChangePlaybackPositionCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    open var positionTime: TimeInterval { value }
}

/// The event of `changePlaybackRateCommand`.
open class MPChangePlaybackRateCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    open var playbackRate: Float { Float(value) }
}

/// The event of `changeRepeatModeCommand`.
open class MPChangeRepeatModeCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    open var repeatType: MPRepeatType { Int(exactly: value).flatMap(MPRepeatType.init) ?? .off }
}

/// The event of `changeShuffleModeCommand`.
open class MPChangeShuffleModeCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    open var shuffleType: MPShuffleType { Int(exactly: value).flatMap(MPShuffleType.init) ?? .off }
}

/// The event of an `MPFeedbackCommand`.
open class MPFeedbackCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    /// Whether the mark is being taken away.
    open var isNegative: Bool { value != 0 }
}

/// The event of `ratingCommand`.
open class MPRatingCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    /// Within the command's bounds.
    open var rating: Float {
        (command as? MPRatingCommand).map { min(max(Float(value), $0.minimumRating), $0.maximumRating) } ?? 0
    }
}
