import BatonCodecs
import BatonHost
import BatonPlayback
import BatonPolicy
import BatonRuntime

/// Plays a queue of library items through a session of its own, as the Music app does (P29, P30).
package final class MusicEngine: MusicPlaying, @unchecked Sendable {
    /// Seeking plays a quarter of a second, and then jumps this far.
    private static let seekingJump: Seconds = 2

    private let context: AppContext
    private let transport: Transport
    private let observers = MusicObservers()
    private var queue: MusicQueue
    private var playback = MusicState.Playback.stopped
    private var rate: Float = 1
    private var seeking: ScheduledWork?
    private var announced = MusicState()
    /// What the transport has been given to follow the current song.
    private var upcoming: (position: Int, entry: MusicEntry)?

    package init(host: any AudioHost) {
        context = AppContext(host: host)
        transport = Transport(context: context)
        queue = MusicQueue(seed: host.shuffleSeed)
        context.read {
            transport.onEvent = { [weak self] in self?.handle($0) }
            context.session.add(self)
            context.remote.onCommand = { [weak self] in self?.obey($0) }
            let kinds: Set<RemoteCommand.Kind> = [
                .play, .pause, .stop, .nextTrack, .previousTrack, .changePlaybackPosition, .changeRepeatMode,
                .changeShuffleMode,
            ]
            context.remote.setCommands(targeted: kinds, disabled: [])
        }
    }

    package func observe(_ observer: @escaping @Sendable (MusicState) -> Void) -> ScheduledWork {
        observers.add(observer)
    }

    @discardableResult
    package func perform(_ command: MusicCommand) -> MusicState {
        context.perform {
            apply(command)
            if case .report = command { return state }
            return announce()
        }
    }

    private var state: MusicState {
        var state = MusicState()
        (state.playback, state.entry, state.index, state.position) = (
            playback, queue.current, queue.index, transport.position
        )
        (state.rate, state.repeats, state.shuffles) = (transport.isPlaying ? rate : 0, queue.repeats, queue.shuffles)
        return state
    }

    private func apply(_ command: MusicCommand) {
        switch command {
        case .report: break
        case .play: play()
        case .pause: if playback != .stopped { halt(as: .paused) }
        case .stop: go(to: nil)
        case .next: go(to: queue.neighbour(1))
        case .previous: go(to: queue.neighbour(-1))
        case .select(let id): if let position = queue.position(of: id) { go(to: position) }
        case .seek(let time): transport.seek(to: time)
        case .insert(let entries, let atEnd): queue.insert(entries, atEnd: atEnd)
        case .setRepeat(let mode): queue.repeats = mode
        case .setShuffle(let mode): queue.setShuffle(mode)
        case .setQueue(let entries):
            go(to: nil)
            queue.replace(with: entries)
        case .setRate(let wanted):
            guard wanted > 0 else { return apply(.pause) }
            rate = min(max(wanted, 0.5), 2)
            transport.setSpeed(Speed(Double(rate)))
            play()
        case .beginSeeking(let forward):
            guard transport.isPlaying else { return }
            playback = forward ? .seekingForward : .seekingBackward
            jumpOn(by: forward ? Self.seekingJump : -Self.seekingJump)
        case .endSeeking: if seeking.take() != nil { playback = .playing }
        }
    }

    private func obey(_ command: RemoteCommand) {
        let simple: [RemoteCommand.Kind: MusicCommand] = [
            .play: .play, .pause: .pause, .stop: .stop, .nextTrack: .next, .previousTrack: .previous,
            .changePlaybackPosition: .seek(time: command.value),
            .changeRepeatMode: .setRepeat(mode: command.value == 1 ? .one : command.value == 2 ? .all : .off),
            .changeShuffleMode: .setShuffle(mode: command.value == 1 ? .songs : command.value == 2 ? .albums : .off),
        ]
        if let action = simple[command.kind] { perform(action) }
    }

    private func play() {
        if queue.index == nil { go(to: 0) }
        // Every time, because a media reset forgets it.
        try? context.session.send(
            .setCategory(category: SessionCategory.playback.appleName, mode: nil, options: 0, policy: 0))
        guard transport.track != nil, (try? context.session.activateForIO()) != nil else { return }
        transport.start()
        (playback, seeking) = (.playing, nil)
    }

    private func halt(as next: MusicState.Playback) {
        transport.pause()
        (playback, seeking) = (next, nil)
    }

    /// Songs that cannot be opened are passed over. Nil stops, and rewinds to the queue's start.
    private func go(to position: Int?) {
        upcoming = nil
        for candidate in position.map({ $0..<max($0, queue.count) }) ?? 0..<0 {
            guard let track = Self.open(queue[candidate]) else { continue }
            queue.move(to: candidate)
            return transport.load(track)
        }
        halt(as: .stopped)
        transport.load(nil)
        queue.move(to: nil)
        if context.session.status.isActive { context.host.post(.deactivate(notifyOthers: true)) }
    }

    private static func open(_ entry: MusicEntry) -> (any Track)? {
        (try? openDecoder(for: FileBytes(path: entry.path))).map(LocalTrack.init)
    }

    private func jumpOn(by distance: Seconds) {
        seeking = context.schedule(after: 0.25) { [weak self] in
            guard let self else { return }
            transport.seek(to: transport.position + distance)
            jumpOn(by: distance)
        }
    }

    private func handle(_ event: Transport.Event) {
        switch event {
        case .advanced: queue.move(to: upcoming.take()?.position)
        case .ended(let failure):
            go(to: failure == nil ? queue.successor : queue.index.map { $0 + 1 })
            if playback != .stopped { transport.start() }
        case .halted(let decision): halt(as: decision.action == .interrupted(reason: .default) ? .interrupted : .paused)
        case .ranDry, .woke: return
        }
        announce()
    }

    @discardableResult
    private func announce() -> MusicState {
        let next = queue.successor.map { (position: $0, entry: queue[$0]) }
        if next?.position != upcoming?.position || next?.entry != upcoming?.entry {
            upcoming = next
            transport.setUpcoming(next.flatMap { Self.open($0.entry) }.map { [$0] } ?? [])
        }
        let state = state
        context.remote.update {
            if state.entry != announced.entry {
                $0.artwork = state.entry.flatMap { try? Tags(of: FileBytes(path: $0.path)).artwork }
            }
            ($0.title, $0.artist, $0.album, $0.duration) = (
                state.entry?.title, state.entry?.artist, state.entry?.album, transport.track?.duration
            )
            ($0.elapsed, $0.rate, $0.repeatType, $0.shuffleType) = (
                state.position, Double(rate), state.repeats.rawValue - 1, state.shuffles.rawValue - 1
            )
        }
        let hasChanged =
            (state.playback, state.entry, state.index) != (announced.playback, announced.entry, announced.index)
        announced = state
        if hasChanged { observers.tell(state) }
        return state
    }
}

extension MusicEngine: SessionClient {
    package func sessionDecided(_ decision: Decision) {
        switch decision.action {
        case .interruptionEnded(let shouldResume) where playback == .interrupted:
            // Not from here, because playing has to ask the policy.
            seeking = context.schedule(after: 0) { [weak self] in self?.perform(shouldResume ? .play : .pause) }
        case .routeChanged(.oldDeviceUnavailable, _, _) where playback != .stopped:
            halt(as: .paused)
            announce()
        default: break
        }
    }
}
