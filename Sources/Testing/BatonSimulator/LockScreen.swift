import BatonHost
import BatonPolicy
import MediaPlayer

/// What the lock screen and Control Center show: the Now Playing app's information.
public struct LockScreen: Sendable {
    /// A control on the lock screen, in a car, or spoken to Siri.
    public enum Control: Equatable, Sendable {
        case play, pause, stop, togglePlayPause, nextTrack, previousTrack, skipForward, skipBackward, like, dislike,
            bookmark
        case scrub(to: TimeInterval)
        case playbackRate(Float)
        case rating(Float)
        case repeatMode(MPRepeatType)
        case shuffleMode(MPShuffleType)

        var command: RemoteCommand {
            switch self {
            case .scrub(let time): RemoteCommand(.changePlaybackPosition, time)
            case .playbackRate(let rate): RemoteCommand(.changePlaybackRate, Double(rate))
            case .rating(let rating): RemoteCommand(.rating, Double(rating))
            case .repeatMode(let type): RemoteCommand(.changeRepeatMode, Double(type.rawValue))
            case .shuffleMode(let type): RemoteCommand(.changeShuffleMode, Double(type.rawValue))
            // The rest have the names of their commands.
            default: RemoteCommand(RemoteCommand.Kind(rawValue: "\(self)") ?? .play)
            }
        }
    }

    /// The name of the Now Playing app.
    public let app: String
    /// As the app gave it in `nowPlayingInfo`, or nil if it gave none.
    public let title, artist, album: String?
    /// The encoded image.
    public let artwork: Data?
    /// In seconds. Nil unless the app gave a positive one.
    public let duration: TimeInterval?
    /// Where the scrubber is.
    public let position: TimeInterval
    /// Whether the app is really playing, whatever rate or `playbackState` it claims.
    public let isPlaying: Bool
    fileprivate let commands: Set<RemoteCommand.Kind>

    /// Whether the app has enabled a control, and would receive its command.
    public func offers(_ control: Control) -> Bool { commands.contains(control.command.kind) }
}

extension SimulatedPhone {
    /// Nil if there is no Now Playing app.
    public var lockScreen: LockScreen? {
        Control.withLock {
            guard let host = machine.policy.nowPlayingApp.map({ machine.hosts[$0.rawValue] }),
                let shown = host.remote?.nowPlaying
            else { return nil }
            return LockScreen(
                app: host.name, title: shown.title, artist: shown.artist, album: shown.album, artwork: shown.artwork,
                duration: shown.duration,
                position: shown.position(at: host.now), isPlaying: shown.isPlaying, commands: shown.commands)
        }
    }

    /// Presses a control, and returns the status from the app's targets, or nil if none ran.
    @discardableResult
    public func press(_ control: LockScreen.Control) async -> MPRemoteCommandHandlerStatus? {
        await act {
            Control.withLock {
                machine.lastCommandStatus = nil
                try? machine.handle(.remoteCommand(control.command))
            }
        }
        return Control.withLock { machine.lastCommandStatus.flatMap(MPRemoteCommandHandlerStatus.init) }
    }
}
