import BatonPolicy
import BatonRuntime

/// What a music player is doing.
public enum MPMusicPlaybackState: Int, Sendable {
    case stopped, playing, paused, interrupted, seekingForward, seekingBackward
}

/// What repeats. `default` is `none`.
public enum MPMusicRepeatMode: Int, Sendable {
    case `default`, none, one, all
}

/// What is shuffled. `default` is `off`.
public enum MPMusicShuffleMode: Int, Sendable {
    case `default`, off, songs, albums
}

extension Notification.Name {
    /// `playbackState` changed. It is posted only after `beginGeneratingPlaybackNotifications()`.
    public static let MPMusicPlayerControllerPlaybackStateDidChange = Self(
        "MPMusicPlayerControllerPlaybackStateDidChangeNotification")
    /// `nowPlayingItem` or its index changed. It is posted only after `beginGeneratingPlaybackNotifications()`.
    public static let MPMusicPlayerControllerNowPlayingItemDidChange = Self(
        "MPMusicPlayerControllerNowPlayingItemDidChangeNotification")
}

/// Plays items from the library through a session of its own, which may interrupt the app's.
open class MPMusicPlayerController: NSObject, ContextBound, @unchecked Sendable {
    package let context: AppContext
    private let isSystemPlayer: Bool
    private let connection = Locked<(player: any MusicPlaying, observation: Cancellable)?>(nil)
    private let connecting = Worker()
    /// Songs are looked up here, so that `nowPlayingItem` never waits for the library.
    private let lookUps: Worker
    private let item = Locked<(id: UInt64, item: MPMediaItem?)?>(nil)
    @Control private var listeners = 0
    @Control private var announced = MusicState()

    @Control fileprivate init(context: AppContext, isSystemPlayer: Bool) {
        self.context = context
        self.isSystemPlayer = isSystemPlayer
        lookUps = context.host.makeWorker()
        super.init()
        if !isSystemPlayer { context.session.add(self) }
    }

    /// The machine's own player, which plays on after the app has ended.
    open class var systemMusicPlayer: MPMusicPlayerController {
        let context = AppContext.current
        let controller = context.singleton { MPMusicPlayerController(context: context, isSystemPlayer: true) }
        _ = controller.player
        return controller
    }

    /// The app's own player, which stops when the app enters the background.
    open class var applicationMusicPlayer: MPMusicPlayerController { applicationQueuePlayer }

    /// The same as `applicationMusicPlayer`.
    open class var applicationQueuePlayer: MPMusicPlayerApplicationController {
        let context = AppContext.current
        return context.singleton { MPMusicPlayerApplicationController(context: context, isSystemPlayer: false) }
    }

    private var player: any MusicPlaying { connection.value?.player ?? connecting.sync(connect) }

    private func connect() -> any MusicPlaying {
        if let connection = connection.value { return connection.player }
        let host = context.host
        let player =
            isSystemPlayer
            ? host.systemMusicPlayer { MusicEngine(host: $0) }
            : Control.withLock { MusicEngine(host: host.makeCompanion(named: "App music player")) }
        let observation = player.observe { [weak self] state in
            guard let self else { return }
            lookUps.async {
                self.lookUp(self.player.state.entry)
                Control.withLock { self.announce(state) }
            }
        }
        lookUp(player.state.entry)
        connection.exchange((player, observation))
        return player
    }

    private func perform(_ command: MusicCommand) {
        player.perform(command)
        lookUps.sync { lookUp(player.state.entry) }
    }

    /// It never asks the user for the library.
    private func lookUp(_ entry: MusicEntry?) {
        guard let id = entry?.id, id != item.value?.id,
            Control.withLock({ context.host.mayUseLibrary(asking: false) }) == true
        else { return }
        let predicate = MPMediaPropertyPredicate(value: id, forProperty: MPMediaItemPropertyPersistentID)
        item.exchange(
            (id, AppContext.$acting.withValue(context) { MPMediaQuery(filterPredicates: [predicate]).items?.first }))
    }

    // MARK: The queue

    /// Stops, and does not start the new queue.
    open func setQueue(with query: MPMediaQuery) { perform(.setQueue(entries: (query.items ?? []).map(\.entry))) }
    /// Stops, and does not start the new queue.
    open func setQueue(with itemCollection: MPMediaItemCollection) {
        perform(.setQueue(entries: itemCollection.items.map(\.entry)))
    }

    /// Stops, and does not start the new queue.
    open func setQueue(with descriptor: MPMusicPlayerMediaItemQueueDescriptor) {
        setQueue(with: descriptor.itemCollection)
        nowPlayingItem = descriptor.startItem
    }

    /// Plays these next.
    open func prepend(_ descriptor: MPMusicPlayerMediaItemQueueDescriptor) {
        perform(.insert(entries: descriptor.itemCollection.items.map(\.entry), atEnd: false))
    }
    /// Plays these last.
    open func append(_ descriptor: MPMusicPlayerMediaItemQueueDescriptor) {
        perform(.insert(entries: descriptor.itemCollection.items.map(\.entry), atEnd: true))
    }

    /// Nil while it is stopped. Setting one of the queue's items goes to it.
    open var nowPlayingItem: MPMediaItem? {
        get {
            guard let entry = player.state.entry else { return nil }
            if let known = item.value, known.id == entry.id { return known.item }
            guard Control.withLock({ context.host.mayUseLibrary(asking: true) }) == true else { return nil }
            lookUps.async { self.lookUp(entry) }
            // Until the library has answered, it has only what the player knows of the song.
            return item.value.flatMap { $0.id == entry.id ? $0.item : nil } ?? MPMediaItem(entry)
        }
        set { if let newValue { perform(.select(id: newValue.persistentID)) } }
    }

    /// `NSNotFound` while it is stopped.
    open var indexOfNowPlayingItem: Int { player.state.index ?? NSNotFound }

    /// It starts as `none`, and never reads as `default`.
    open var repeatMode: MPMusicRepeatMode {
        get { MPMusicRepeatMode(rawValue: player.state.repeats.rawValue) ?? .none }
        set { perform(.setRepeat(mode: MusicState.Repeat(rawValue: newValue.rawValue) ?? .off)) }
    }

    /// It starts as `off`, and never reads as `default`. Shuffling puts the current song, or its album, first.
    open var shuffleMode: MPMusicShuffleMode {
        get { MPMusicShuffleMode(rawValue: player.state.shuffles.rawValue) ?? .off }
        set { perform(.setShuffle(mode: MusicState.Shuffle(rawValue: newValue.rawValue) ?? .off)) }
    }

    // MARK: Transport

    /// After an interruption the player leaves `interrupted` by itself: it plays if it may resume, or else pauses.
    open var playbackState: MPMusicPlaybackState {
        MPMusicPlaybackState(rawValue: player.state.playback.rawValue) ?? .stopped
    }

    /// Seconds into the current item. Setting it seeks.
    open var currentPlaybackTime: TimeInterval {
        get { player.state.position }
        set { perform(.seek(time: newValue)) }
    }

    /// From 0.5 to 2. Setting it plays, and 0 pauses.
    open var currentPlaybackRate: Float {
        get { player.state.rate }
        set { perform(.setRate(rate: newValue)) }
    }

    /// Resumes, or starts the queue if it is stopped. Items that cannot be opened are skipped.
    open func play() { perform(.play) }
    /// Keeps the item and the position. It does nothing while the player is stopped.
    open func pause() { perform(.pause) }
    /// Also rewinds to the queue's start.
    open func stop() { perform(.stop) }
    /// Beyond the end it stops, unless everything repeats.
    open func skipToNextItem() { perform(.next) }
    /// Before the start it stops, unless everything repeats.
    open func skipToPreviousItem() { perform(.previous) }
    /// Goes back to the start of the current item, not of the queue.
    open func skipToBeginning() { perform(.seek(time: 0)) }
    /// Jumps 2 s forward every quarter of a second until `endSeeking()`. It does nothing unless it is playing.
    open func beginSeekingForward() { perform(.beginSeeking(forward: true)) }
    /// Jumps 2 s back every quarter of a second until `endSeeking()`. It does nothing unless it is playing.
    open func beginSeekingBackward() { perform(.beginSeeking(forward: false)) }
    /// Plays on normally from where seeking has got to.
    open func endSeeking() { perform(.endSeeking) }

    // MARK: Notifications

    /// Calls nest.
    open func beginGeneratingPlaybackNotifications() {
        let state = player.state
        Control.withLock { (announced, listeners) = (state, listeners + 1) }
    }

    /// Undoes one `beginGeneratingPlaybackNotifications()`. Extra calls are ignored.
    open func endGeneratingPlaybackNotifications() { Control.withLock { listeners = max(0, listeners - 1) } }

    @Control private func announce(_ state: MusicState) {
        defer { announced = state }
        guard listeners > 0 else { return }
        if (state.entry, state.index) != (announced.entry, announced.index) {
            context.post(.MPMusicPlayerControllerNowPlayingItemDidChange, from: self)
        }
        if state.playback != announced.playback {
            context.post(.MPMusicPlayerControllerPlaybackStateDidChange, from: self)
        }
    }
}

extension MPMusicPlayerController: SessionClient {
    /// The music stops when its app goes to the background or is killed (P29).
    @Control package func sessionDecided(_ decision: Decision) {
        if decision.action == .enteredBackground || decision.action == .killed {
            connection.value?.player.performLater(.stop)
        }
    }
}

/// The type of `applicationQueuePlayer`.
open class MPMusicPlayerApplicationController: MPMusicPlayerController, @unchecked Sendable {}

/// Items for a music player's queue.
open class MPMusicPlayerMediaItemQueueDescriptor: NSObject {
    /// The items to queue, in order.
    public let itemCollection: MPMediaItemCollection
    /// Where to start. By default it is the first.
    open var startItem: MPMediaItem?

    /// Stands for all of the collection's items, in its order.
    public init(itemCollection: MPMediaItemCollection) { self.itemCollection = itemCollection }

    /// Runs the query now. Without permission there are no items.
    public convenience init(query: MPMediaQuery) {
        self.init(itemCollection: MPMediaItemCollection(items: query.items ?? []))
    }
}
