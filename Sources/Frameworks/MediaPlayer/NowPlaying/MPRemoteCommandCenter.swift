import BatonPolicy
import BatonRuntime

/// The commands that headsets, cars, the lock screen and, on Linux, MPRIS can send to the app.
open class MPRemoteCommandCenter: NSObject, ContextBound, @unchecked Sendable {
    package let context: AppContext
    @Control private var commands: [RemoteCommand.Kind: MPRemoteCommand] = [:]

    @Control init(context: AppContext) {
        self.context = context
        super.init()
        context.remote.onCommand = { [weak self] in self?.run($0) }
    }

    /// The app's one instance.
    open class func shared() -> MPRemoteCommandCenter {
        let context = AppContext.current
        return context.singleton { MPRemoteCommandCenter(context: context) }
    }

    /// Asks the app to start or resume. MPRIS's `Play` sends it unless the app is playing.
    open var playCommand: MPRemoteCommand { command(.play, MPRemoteCommand.init) }
    /// Asks the app to pause. MPRIS's `Pause` sends it, and so does `Stop` if `stopCommand` is not on offer.
    open var pauseCommand: MPRemoteCommand { command(.pause, MPRemoteCommand.init) }
    /// Asks the app to stop. MPRIS's `Stop` sends it.
    open var stopCommand: MPRemoteCommand { command(.stop, MPRemoteCommand.init) }
    /// Without a target it becomes `pauseCommand` or `playCommand`.
    open var togglePlayPauseCommand: MPRemoteCommand { command(.togglePlayPause, MPRemoteCommand.init) }
    /// Two clicks of a headset's button send it, and so do MPRIS's `Next` and a `Seek` beyond the end.
    open var nextTrackCommand: MPRemoteCommand { command(.nextTrack, MPRemoteCommand.init) }
    /// Three clicks of a headset's button send it, and so does MPRIS's `Previous`.
    open var previousTrackCommand: MPRemoteCommand { command(.previousTrack, MPRemoteCommand.init) }
    /// Begins and ends with a headset's button that is held on its second press. MPRIS never sends it.
    open var seekForwardCommand: MPRemoteCommand { command(.seekForward, MPRemoteCommand.init) }
    /// Begins and ends with a headset's button that is held on its third press. MPRIS never sends it.
    open var seekBackwardCommand: MPRemoteCommand { command(.seekBackward, MPRemoteCommand.init) }
    /// Asks for a jump forward by the first of its `preferredIntervals`. MPRIS never sends it.
    open var skipForwardCommand: MPSkipIntervalCommand { command(.skipForward, MPSkipIntervalCommand.init) }
    /// Asks for a jump back by the first of its `preferredIntervals`. MPRIS never sends it.
    open var skipBackwardCommand: MPSkipIntervalCommand { command(.skipBackward, MPSkipIntervalCommand.init) }
    /// The scrubber moved. MPRIS's `Seek` and `SetPosition` send it, and work only while it has a target.
    open var changePlaybackPositionCommand: MPChangePlaybackPositionCommand {
        command(.changePlaybackPosition, MPChangePlaybackPositionCommand.init)
    }
    /// Asks for another speed. Setting MPRIS's `Rate` above 0 sends it.
    open var changePlaybackRateCommand: MPChangePlaybackRateCommand {
        command(.changePlaybackRate, MPChangePlaybackRateCommand.init)
    }
    /// Setting MPRIS's `LoopStatus` sends it. That property exists only while this is enabled and has a target.
    open var changeRepeatModeCommand: MPChangeRepeatModeCommand {
        command(.changeRepeatMode, MPChangeRepeatModeCommand.init)
    }
    /// Setting MPRIS's `Shuffle` sends it. That property exists only while this is enabled and has a target.
    open var changeShuffleModeCommand: MPChangeShuffleModeCommand {
        command(.changeShuffleMode, MPChangeShuffleModeCommand.init)
    }
    /// The user likes the song, or takes that back. MPRIS never sends it.
    open var likeCommand: MPFeedbackCommand { command(.like, MPFeedbackCommand.init) }
    /// The user dislikes the song, or takes that back. MPRIS never sends it.
    open var dislikeCommand: MPFeedbackCommand { command(.dislike, MPFeedbackCommand.init) }
    /// The user bookmarks the song, or takes that back. MPRIS never sends it.
    open var bookmarkCommand: MPFeedbackCommand { command(.bookmark, MPFeedbackCommand.init) }
    /// The user rates the song. MPRIS never sends it.
    open var ratingCommand: MPRatingCommand { command(.rating, MPRatingCommand.init) }

    private func command<Command: MPRemoteCommand>(
        _ kind: RemoteCommand.Kind, _ make: @Sendable (AppContext) -> Command
    )
        -> Command
    {
        Control.withLock {
            if let existing = commands[kind] as? Command { return existing }
            let made = make(context)
            made.onChange = { [weak self] in self?.publish() }
            commands[kind] = made
            return made
        }
    }

    @Control private func publish() {
        context.remote.setCommands(
            targeted: Set(commands.filter(\.value.hasTargets).keys),
            disabled: Set(commands.filter { !$0.value.enabled }.keys))
        context.remote.update {
            let rates = (commands[.changePlaybackRate] as? MPChangePlaybackRateCommand)?.supportedPlaybackRates ?? []
            $0.supportedRates = rates.map(\.doubleValue).filter { $0 > 0 }
            $0.repeatType = (commands[.changeRepeatMode] as? MPChangeRepeatModeCommand)?.currentRepeatType.rawValue ?? 0
            $0.shuffleType =
                (commands[.changeShuffleMode] as? MPChangeShuffleModeCommand)?.currentShuffleType.rawValue ?? 0
        }
    }

    private func run(_ request: RemoteCommand) {
        guard let command = Control.withLock({ commands[request.kind] }) else { return }
        let value = (command as? MPFeedbackCommand).map { $0.isActive ? 1 : 0 } ?? request.value
        let event: MPRemoteCommandEvent =
            switch request.kind {
            case .seekForward, .seekBackward: MPSeekCommandEvent(command, value: value)
            case .skipForward, .skipBackward: MPSkipIntervalCommandEvent(command, value: value)
            case .changePlaybackPosition: MPChangePlaybackPositionCommandEvent(command, value: value)
            case .changePlaybackRate: MPChangePlaybackRateCommandEvent(command, value: value)
            case .changeRepeatMode: MPChangeRepeatModeCommandEvent(command, value: value)
            case .changeShuffleMode: MPChangeShuffleModeCommandEvent(command, value: value)
            case .like, .dislike, .bookmark: MPFeedbackCommandEvent(command, value: value)
            case .rating: MPRatingCommandEvent(command, value: value)
            default: MPRemoteCommandEvent(command, value: value)
            }
        let status = command.run(event)
        Control.withLock { context.host.note(.answeredCommand(status: status.rawValue)) }
    }
}
