/// What a headset, a car, the lock screen or a desktop asks of an app (P27).
package struct RemoteCommand: Equatable, Sendable {
    /// Named as in `MPRemoteCommandCenter`.
    package enum Kind: String, CaseIterable, Sendable {
        case play, pause, stop, togglePlayPause, nextTrack, previousTrack, seekForward, seekBackward, skipForward,
            skipBackward
        case changePlaybackPosition, changePlaybackRate, changeRepeatMode, changeShuffleMode, like, dislike, bookmark,
            rating
    }

    package let kind: Kind
    /// A position, a rate, a rating or a mode's raw value. A seek begins with 0 and ends with 1.
    package let value: Double

    package init(_ kind: Kind, _ value: Double = 0) {
        self.kind = kind
        self.value = value
    }
}

/// A finished gesture on the button of a headset or a car (P28).
package enum ButtonGesture: Equatable, Sendable {
    case clicks(Int)
    /// The last click of that many is held, and later released.
    case hold(Int)
    case release(Int)
}
