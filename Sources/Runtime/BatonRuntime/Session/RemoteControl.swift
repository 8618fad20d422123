import BatonPolicy

/// An app's Now Playing information, and the dispatch of remote commands to its handlers (P25, P27).
@Control
package final class RemoteControl: RemotelyControlled, SessionClient {
    /// Runs on the main queue.
    package var onCommand: @Sendable (RemoteCommand) -> Void = { _ in }
    /// Takes the commands that have no target, while the app has asked for events.
    package var onEvent: (@Sendable (RemoteCommand) -> Void)? {
        didSet { publish() }
    }

    /// The commands that have `UIEvent` forms (P28).
    private static let eventKinds: Set<RemoteCommand.Kind> = [
        .play, .pause, .stop, .togglePlayPause, .nextTrack, .previousTrack, .seekForward, .seekBackward,
    ]

    private unowned let context: AppContext
    private var shown = NowPlaying()
    private var targeted: Set<RemoteCommand.Kind> = []
    private var disabled: Set<RemoteCommand.Kind> = []
    private var isListening = false

    init(context: AppContext) {
        self.context = context
        shown.isPlaying = context.session.isPlaying
        context.session.add(self)
        context.session.onPlayingChange = { [weak self] isPlaying in self?.update { $0.isPlaying = isPlaying } }
    }

    package var nowPlaying: NowPlaying? { isListening ? shown : nil }

    /// The position continues from its current value, unless the change sets it.
    package func update(_ change: (inout NowPlaying) -> Void) {
        (shown.elapsed, shown.elapsedAt) = (shown.position(at: context.host.now), context.host.now)
        change(&shown)
        publish()
    }

    package func setCommands(targeted: Set<RemoteCommand.Kind>, disabled: Set<RemoteCommand.Kind>) {
        (self.targeted, self.disabled) = (targeted, disabled)
        publish()
    }

    package func setVolume(_ volume: Float) {
        context.output.setOwnVolume(volume)
        update { $0.volume = volume }
    }

    package func sessionDecided(_ decision: Decision) {
        if case .remoteCommand(let command) = decision.action { receive(command) }
    }

    package func receive(_ command: RemoteCommand) {
        context.callBack { [self] in Control.withLock { handler(for: command) }?() }
    }

    private func handler(for command: RemoteCommand) -> (@Sendable () -> Void)? {
        guard !disabled.contains(command.kind) else { return nil }
        if targeted.contains(command.kind) { return { [onCommand] in onCommand(command) } }
        if let onEvent, Self.eventKinds.contains(command.kind) { return { onEvent(command) } }
        return command.kind == .togglePlayPause ? handler(for: RemoteCommand(shown.isPlaying ? .pause : .play)) : nil
    }

    private func publish() {
        shown.commands = targeted.union(onEvent == nil ? [] : Self.eventKinds).subtracting(disabled)
        let wasListening = isListening
        isListening = !targeted.subtracting(disabled).isEmpty || onEvent != nil
        guard wasListening || isListening else { return }
        context.session.connect()
        if wasListening != isListening { context.host.post(.setListening(isListening: isListening)) }
        context.host.nowPlayingChanged(in: self)
    }
}
