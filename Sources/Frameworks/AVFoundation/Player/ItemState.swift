import BatonCodecs
import BatonHost
import BatonPlayback
import BatonPolicy
import BatonRuntime

/// An item's loading, buffer and position. Use it with the context's lock held.
final class ItemState: @unchecked Sendable {
    private final class Seek {
        var completion: (@Sendable (Bool) -> Void)?
        var isAnnounced = false
    }

    /// How much has to be buffered before playback is likely to keep up (P12).
    private static let enoughData: Seconds = 2
    /// How long a loaded item waits for a main queue that is blocked (P11).
    private static let longestTurn: Seconds = 0.05

    /// Its player's, while it is in that player.
    weak var engine: PlayerEngine?
    var pitchAlgorithm = AVAudioTimePitchAlgorithm.timeDomain
    var outputs: [AVPlayerItemOutput] = []
    var wantedAhead: Seconds = 0 {
        didSet { stream?.setWantedAhead(wantedAhead) }
    }
    /// Its position while the transport does not hold it.
    var restingPosition: Seconds = 0

    private(set) var track: (any Track)?
    private(set) var tracks: [AVPlayerItemTrack] = []
    private(set) var error: NSError?
    private(set) var radioTitle: AVMetadataItem?

    private weak var item: AVPlayerItem?
    private let context: AppContext
    private let asset: AVAsset
    private let loadsAsset: Bool
    private var loading: ScheduledWork?
    private var news: ScheduledWork?
    /// Present until the main queue has turned, since apps start to observe an item after giving it to a player.
    private var turn: ScheduledWork?
    private var arrival: Result<any Track, MediaError>?
    private var seek: Seek?

    init(item: AVPlayerItem, loadsAsset: Bool) {
        self.item = item
        self.loadsAsset = loadsAsset
        (context, asset) = (item.context, item.asset)
    }

    deinit { seek?.completion?(false) }

    var stream: StreamTrack? { track as? StreamTrack }
    var position: Seconds { engine?.position(of: self) ?? restingPosition }
    var loadedTime: Range<Seconds>? { stream?.buffer.time ?? track?.duration.map { 0..<$0 } }

    var hasData: Bool { hasLoaded(1e-4) }
    var hasEnoughData: Bool { hasLoaded(Self.enoughData) }

    private func hasLoaded(_ time: Seconds) -> Bool {
        guard let buffer = stream?.buffer else { return track != nil }
        let position = position
        return position >= buffer.time.lowerBound - 1e-3 && (buffer.isFull || buffer.time.upperBound - position >= time)
    }

    func post(_ name: Notification.Name, userInfo: [AnyHashable: Any]? = nil) {
        context.post(name, from: item, userInfo: userInfo)
    }

    // MARK: Loading

    func startLoading() {
        guard loading == nil, error == nil else { return }
        if loadsAsset { asset.loader.load { _ in } }
        turn = context.schedule(after: Self.longestTurn) { [weak self] in self?.endTurn() }
        context.callBack { [weak self] in self?.context.react { self?.endTurn() } }
        loading = asset.loader.address.open(on: context.host) { [weak self, wantedAhead] result in
            let track = result.map { $0.makeTrack(ahead: wantedAhead) { [weak self] in self?.hear {} } }
            self?.hear { [weak self] in self?.arrival = track }
        }
    }

    /// Takes news from a worker. It acts later, because a simulated worker calls from the middle of things.
    private func hear(_ note: @escaping @Sendable () -> Void) {
        context.host.runLocked { [weak self] in
            note()
            guard let self, news == nil else { return }
            news = context.schedule(after: 0) { [weak self] in self?.actOnNews() }
        }
    }

    private func endTurn() {
        if turn.take() != nil && arrival != nil { actOnNews() }
    }

    private func actOnNews() {
        news = nil
        guard turn == nil else { return }
        switch arrival.take() {
        case .success(let loaded):
            (track, tracks) = (loaded, [AVPlayerItemTrack(of: asset)])
            stream?.setWantedAhead(wantedAhead)
        case .failure(let failure): fail(failure)
        case nil: break
        }
        engine?.dataChanged(of: self)
    }

    func fail(_ failure: MediaError) {
        error = failure.error(about: asset.loader.address.url)
        loading = nil
        finishSeek(false)
    }

    // MARK: Seeking

    func seek(to time: Seconds, completion: (@Sendable (Bool) -> Void)?) {
        finishSeek(false)
        seek = Seek()
        seek?.completion = completion
        guard !time.isNaN, error == nil else { return finishSeek(false) }
        // A live stream can move only within what it holds.
        let bounds = stream.flatMap { $0.isSeekable ? nil : $0.buffer.time } ?? 0..<(track?.duration ?? 1e9)
        restingPosition = min(max(time, bounds.lowerBound), bounds.upperBound)
        engine?.jump(self)
        post(.AVPlayerItemTimeJumped)
    }

    /// Succeeds on the main queue, unless another seek gets in first (P13).
    func completeSeekIfReady() {
        guard let seek, !seek.isAnnounced, hasData else { return }
        seek.isAnnounced = true
        context.callBack { [context] in context.read { seek.completion.take() }?(true) }
    }

    func finishSeek(_ succeeded: Bool) {
        if let completion = seek.take()?.completion.take() { context.callBack { completion(succeeded) } }
    }

    // MARK: Radio titles

    var nextTitleTime: Seconds? { stream?.nextTitle?.time }

    func announceTitles(upTo time: Seconds) {
        while let next = stream?.nextTitle, next.time <= time + 1e-6 {
            stream?.dropNextTitle()
            let title = AVMetadataItem(
                title: next.title, during: CMTimeRange(start: CMTime(nearest: next.time), duration: .indefinite),
                isRadio: true)
            radioTitle = title
            for case let output as AVPlayerItemMetadataOutput in outputs {
                output.deliver(title, from: tracks.first, in: context)
            }
        }
    }
}
