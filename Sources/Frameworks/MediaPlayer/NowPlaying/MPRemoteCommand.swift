import BatonPolicy
import BatonRuntime

/// The status that a target returns for a command.
public enum MPRemoteCommandHandlerStatus: Int, Sendable {
    case success = 0
    case noSuchContent = 100
    case noActionableNowPlayingItem = 110
    case deviceNotFound = 120
    case commandFailed = 200
}

/// What repeats.
public enum MPRepeatType: Int, Sendable {
    case off, one, all
}

/// What is shuffled.
public enum MPShuffleType: Int, Sendable {
    case off, items, collections
}

/// One thing that a remote control can ask. Its targets run on the main queue, in the order in which they were added.
open class MPRemoteCommand: NSObject, Observed, @unchecked Sendable {
    private final class Target: NSObject {
        let handler: (MPRemoteCommandEvent) -> MPRemoteCommandHandlerStatus

        /// Set for a target and action, which adapted source has.
        var selector: (owner: ObjectIdentifier, action: String)?

        init(_ handler: @escaping (MPRemoteCommandEvent) -> MPRemoteCommandHandlerStatus) { self.handler = handler }
    }

    let context: AppContext
    @Control var onChange: () -> Void = {}
    @Control private(set) var enabled = true
    private let targets = Locked<[Target]>([])

    init(context: AppContext) { self.context = context }

    var hasTargets: Bool { targets.update { !$0.isEmpty } }

    /// A disabled command is dropped.
    open var isEnabled: Bool {
        get { value { $0.enabled } }
        set { change { enabled = newValue } }
    }

    /// Returns the object to pass to `removeTarget(_:)`.
    @discardableResult
    open func addTarget(handler: @escaping (MPRemoteCommandEvent) -> MPRemoteCommandHandlerStatus) -> Any {
        let target = Target(handler)
        editTargets { $0.append(target) }
        return target
    }

    /// Nil removes them all.
    open func removeTarget(_ target: Any?) {
        guard let target else { return editTargets { $0 = [] } }
        removeTargets(of: target as AnyObject, action: nil)
    }

    package func addTarget(
        owner: AnyObject, action: String, handler: @escaping (MPRemoteCommandEvent) -> MPRemoteCommandHandlerStatus
    ) {
        let target = Target(handler)
        target.selector = (ObjectIdentifier(owner), action)
        editTargets { $0.append(target) }
    }

    package func removeTargets(of owner: AnyObject, action: String?) {
        let owner = ObjectIdentifier(owner)
        editTargets {
            $0.removeAll {
                ($0.selector?.owner ?? ObjectIdentifier($0)) == owner
                    && (action == nil || $0.selector?.action == action)
            }
        }
    }

    /// Targets that it removes are released last, since the `deinit` of whatever they hold may call Baton.
    private func editTargets(_ edit: (inout [Target]) -> Void) {
        let old = targets.update { targets in
            defer { edit(&targets) }
            return targets
        }
        withExtendedLifetime(old) { change {} }
    }

    func change(_ key: String = #function, _ body: @Control () -> Void) {
        set(key) {
            body()
            onChange()
        }
    }

    /// Runs the command's targets, and returns the status to report (P27).
    func run(_ event: MPRemoteCommandEvent) -> MPRemoteCommandHandlerStatus {
        let statuses = targets.value.map { $0.handler(event) }
        return statuses.contains(.success) ? .success : statuses.last ?? .commandFailed
    }
}

/// Skipping forward or back.
open class MPSkipIntervalCommand: MPRemoteCommand, @unchecked Sendable {
    /// In seconds. Events carry the first.
    open var preferredIntervals: [NSNumber] = [10]
}

/// Moving to a position.
open class MPChangePlaybackPositionCommand: MPRemoteCommand, @unchecked Sendable {}

/// Changing speed.
open class MPChangePlaybackRateCommand: MPRemoteCommand, @unchecked Sendable {
    /// On Linux they set MPRIS's `MinimumRate` and `MaximumRate`. Events are not limited to them.
    open var supportedPlaybackRates: [NSNumber] = [] {
        didSet { change {} }
    }
}

/// Changing what repeats.
open class MPChangeRepeatModeCommand: MPRemoteCommand, @unchecked Sendable {
    /// What MPRIS shows as `LoopStatus`. A command does not change it, so its target should.
    open var currentRepeatType = MPRepeatType.off {
        didSet { change {} }
    }
}

/// Changing what is shuffled.
open class MPChangeShuffleModeCommand: MPRemoteCommand, @unchecked Sendable {
    /// What MPRIS shows as `Shuffle`, which is on unless this is `off`. A command does not change it.
    open var currentShuffleType = MPShuffleType.off {
        didSet { change {} }
    }
}

/// Liking, disliking or bookmarking.
open class MPFeedbackCommand: MPRemoteCommand, @unchecked Sendable {
    /// Whether the song already has this mark, so that the command takes it away.
    open var isActive = false
    /// Inert: nothing shows it.
    open var localizedTitle = ""
    /// Inert: nothing shows it.
    open var localizedShortTitle = ""
}

/// Giving a rating.
open class MPRatingCommand: MPRemoteCommand, @unchecked Sendable {
    /// A lower rating reaches the targets as this one.
    open var minimumRating: Float = 0
    /// A higher rating reaches the targets as this one.
    open var maximumRating: Float = 5
}
