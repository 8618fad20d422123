/// One use of a command.
open class MPRemoteCommandEvent: NSObject, @unchecked Sendable {
    /// The command that was used, for a target that serves several.
    public let command: MPRemoteCommand
    /// In seconds of the system's clock.
    public let timestamp: TimeInterval
    let value: Double

    init(_ command: MPRemoteCommand, value: Double) {
        self.command = command
        self.value = value
        timestamp = command.context.host.now
    }
}

/// Whether a seek button went down or up.
public enum MPSeekCommandEventType: UInt, Sendable {
    case beginSeeking, endSeeking
}

/// The event of `seekForwardCommand` and `seekBackwardCommand`.
open class MPSeekCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    /// Whether the button went down or came up.
    open var type: MPSeekCommandEventType { value == 0 ? .beginSeeking : .endSeeking }
}

/// The event of an `MPSkipIntervalCommand`.
open class MPSkipIntervalCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    /// In seconds: the first of the command's `preferredIntervals`, or 10 if it has none.
    open var interval: TimeInterval { (command as? MPSkipIntervalCommand)?.preferredIntervals.first?.doubleValue ?? 10 }
}

/// The event of `changePlaybackPositionCommand`.
open class MPChangePlaybackPositionCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    /// Where to go, in seconds from the start of the item.
    open var positionTime: TimeInterval { value }
}

/// The event of `changePlaybackRateCommand`.
open class MPChangePlaybackRateCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    /// The speed that was asked for, where 1 is normal. It need not be one of `supportedPlaybackRates`.
    open var playbackRate: Float { Float(value) }
}

/// The event of `changeRepeatModeCommand`.
open class MPChangeRepeatModeCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    /// What was asked for. Set the command's `currentRepeatType` to show that it was done.
    open var repeatType: MPRepeatType { Int(exactly: value).flatMap(MPRepeatType.init) ?? .off }
}

/// The event of `changeShuffleModeCommand`.
open class MPChangeShuffleModeCommandEvent: MPRemoteCommandEvent, @unchecked Sendable {
    /// What was asked for. MPRIS asks only for `off` or `items`.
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
