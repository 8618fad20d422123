import BatonCodecs
import BatonPolicy

/// Plays a queue of library items through a session of its own, as the Music app does (P29, P30).
///
/// Commands and events run serially on one worker, because they open files and call the policy.
@Control
package final class MusicEngine: MusicPlaying {
    /// Seeking plays a quarter of a second, and then jumps this far.
    private static let seekingJump: Seconds = 2

    private nonisolated let context: AppContext
    private nonisolated let worker: Worker
    private nonisolated let observers = MusicObservers()
    private let transport: Transport
    private var queue: MusicQueue
    private var playback = MusicState.Playback.stopped
    private var rate: Float = 1
    private var seeking: Cancellable?
    private var announced = MusicState()
    /// What the transport has been given to follow the current song.
    private var upcoming: (position: Int, entry: MusicEntry)?

    package init(host: any AudioHost) {
        (context, worker) = (AppContext(host: host), host.makeWorker())
        transport = Transport(context: context)
        queue = MusicQueue(seed: host.shuffleSeed)
        transport.onEvent = { [weak self] in self?.handle($0) }
        context.session.add(self)
        context.remote.onCommand = { [weak self] in self?.handle($0) }
        let kinds: Set<RemoteCommand.Kind> = [
            .play, .pause, .stop, .nextTrack, .previousTrack, .changePlaybackPosition, .changeRepeatMode,
            .changeShuffleMode,
        ]
        context.remote.setCommands(targeted: kinds, disabled: [])
    }

    package nonisolated var state: MusicState { Control.withLock { currentState } }

    package nonisolated func observe(_ observer: @escaping @Sendable (MusicState) -> Void) -> Cancellable {
        observers.add(observer)
    }

    @discardableResult
    package nonisolated func perform(_ command: MusicCommand) -> MusicState {
        if case .report = command { return state }
        return worker.sync {
            context.connect()
            Control.withLock { apply(command) }?()
            return announce()
        }
    }

    private var currentState: MusicState {
        var state = MusicState()
        (state.playback, state.entry, state.index) = (playback, queue.current, queue.index)
        (state.position, state.rate) = (transport.position, transport.isPlaying ? rate : 0)
        (state.repeats, state.shuffles) = (queue.repeats, queue.shuffles)
        return state
    }

    /// Returns the part that has to be done without the lock.
    private func apply(_ command: MusicCommand) -> (@Sendable () -> Void)? {
        func moveAction(to position: Int?) -> @Sendable () -> Void { { self.go(to: position) } }
        switch command {
        case .report: break
        case .play: return { self.play() }
        case .pause: if playback != .stopped { halt(as: .paused) }
        case .stop: rewind()
        case .next: return moveAction(to: queue.neighbour(1))
        case .previous: return moveAction(to: queue.neighbour(-1))
        case .select(let id): return queue.position(of: id).map { moveAction(to: $0) }
        case .seek(let time): transport.seek(to: time)
        case .insert(let entries, let atEnd): queue.insert(entries, atEnd: atEnd)
        case .setRepeat(let mode): queue.repeats = mode
        case .setShuffle(let mode): queue.setShuffle(mode)
        case .setQueue(let entries):
            rewind()
            queue.replace(with: entries)
        case .setRate(let wanted):
            guard wanted > 0 else { return apply(.pause) }
            rate = min(max(wanted, 0.5), 2)
            transport.setSpeed(Speed(Double(rate)))
            return apply(.play)
        case .beginSeeking(let forward):
            guard transport.isPlaying else { break }
            playback = forward ? .seekingForward : .seekingBackward
            scheduleJump(by: forward ? Self.seekingJump : -Self.seekingJump)
        case .endSeeking: if seeking.take() != nil { playback = .playing }
        }
        return nil
    }

    private nonisolated func handle(_ command: RemoteCommand) {
        let simple: [RemoteCommand.Kind: MusicCommand] = [
            .play: .play, .pause: .pause, .stop: .stop, .nextTrack: .next, .previousTrack: .previous,
            .changePlaybackPosition: .seek(time: command.value),
            .changeRepeatMode: .setRepeat(mode: command.value == 1 ? .one : command.value == 2 ? .all : .off),
            .changeShuffleMode: .setShuffle(mode: command.value == 1 ? .songs : command.value == 2 ? .albums : .off),
        ]
        if let action = simple[command.kind] { performLater(action) }
    }

    package nonisolated func performLater(_ command: MusicCommand) { worker.async { self.perform(command) } }

    private nonisolated func play() {
        if state.index == nil { go(to: 0) }
        // Set every time, because a media reset clears it.
        let category = SessionRequest.setCategory(
            category: SessionCategory.playback.appleName, mode: nil, options: 0, policy: 0)
        guard state.index != nil, (try? context.send(category)) != nil, (try? context.activateForIO()) != nil else {
            return
        }
        Control.withLock {
            transport.start()
            if transport.isPlaying { (playback, seeking) = (.playing, nil) }
        }
    }

    private func halt(as next: MusicState.Playback) {
        transport.pause()
        (playback, seeking) = (next, nil)
    }

    /// Songs that cannot be opened are passed over. Nil stops.
    private nonisolated func go(to position: Int?) {
        let queue = Control.withLock { self.queue }
        for candidate in position.map({ $0..<max($0, queue.count) }) ?? 0..<0 {
            guard let source = open(queue[candidate]) else { continue }
            return Control.withLock {
                upcoming = nil
                self.queue.move(to: candidate)
                transport.load(source)
            }
        }
        Control.withLock { rewind() }
    }

    private func rewind() {
        halt(as: .stopped)
        upcoming = nil
        transport.load(nil)
        queue.move(to: nil)
        if context.session.status.isActive { context.host.post(.deactivate(notifyOthers: true)) }
    }

    private nonisolated func open(_ entry: MusicEntry) -> Source? {
        try? Source(FileBytes(path: entry.path), Excerpt(loudness: context.host.replayGain), on: context.host)
    }

    private func scheduleJump(by distance: Seconds) {
        seeking = context.schedule(after: 0.25) { [weak self] in
            guard let self else { return }
            transport.seek(to: transport.position + distance)
            scheduleJump(by: distance)
        }
    }

    private func handle(_ event: Transport.Event) {
        switch event {
        case .advanced: queue.move(to: upcoming.take()?.position)
        case .ended(let failure):
            let (ended, next) = (transport.track, failure == nil ? queue.successor : queue.index.map { $0 + 1 })
            worker.async { [self] in
                // A command may have changed the state in the meantime.
                guard Control.withLock({ transport.track === ended }) else { return }
                go(to: next)
                Control.withLock { if playback != .stopped && playback != .paused { transport.start() } }
            }
        case .halted(let decision): halt(as: decision.action == .interrupted(reason: .default) ? .interrupted : .paused)
        case .underran, .woke: return
        }
        worker.async { self.announce() }
    }

    /// Queues the next song, and notifies the lock screen and the observers.
    @discardableResult
    private nonisolated func announce() -> MusicState {
        let (next, lined, shown) = Control.withLock {
            (queue.successor.map { ($0, queue[$0]) }, upcoming, announced.entry)
        }
        if next?.0 != lined?.position || next?.1 != lined?.entry {
            let source = next.flatMap { open($0.1) }
            Control.withLock {
                transport.setUpcoming(source.map { [$0] } ?? [])
                upcoming = next
            }
        }
        let entry = state.entry
        let artwork = entry == shown ? nil : entry.flatMap { try? Tags(of: FileBytes(path: $0.path)).artwork }
        let state = Control.withLock {
            announced = currentState
            context.remote.update {
                if entry != shown { $0.artwork = artwork }
                ($0.title, $0.artist, $0.album) = (entry?.title, entry?.artist, entry?.album)
                ($0.duration, $0.elapsed, $0.rate) = (transport.track?.duration, announced.position, Double(rate))
                ($0.repeatType, $0.shuffleType) = (announced.repeats.rawValue - 1, announced.shuffles.rawValue - 1)
            }
            defer { announced.entry = entry }
            return announced
        }
        observers.notify(state)
        return state
    }
}

extension MusicEngine: SessionClient {
    package func sessionDecided(_ decision: Decision) {
        if decision.isUnplug && playback != .stopped { handle(.halted(decision)) }
        guard case .interruptionEnded(let shouldResume) = decision.action, playback == .interrupted else { return }
        // Deferred, so that other apps are notified of the same event first.
        seeking = context.schedule(after: 0) { [weak self] in self?.performLater(shouldResume ? .play : .pause) }
    }
}
