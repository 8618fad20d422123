import BatonCodecs
import BatonPolicy
import Foundation

/// The parts of a host that the music library needs.
package protocol MusicServices: AnyObject {
    /// The index's file, and the folder to scan if it has never been given one.
    var libraryLocation: (index: URL, music: URL?) { get }
    /// Nil until the user has been asked (P32).
    @Control func mayUseLibrary(asking: Bool) -> Bool?
    /// Whose loudness the music players even out. It reads the configuration, so ask without the lock.
    var replayGain: Excerpt.Loudness { get }
    /// Decides how queues are shuffled.
    var shuffleSeed: UInt64 { get }
    /// A host for another session that lives as long as this app's (P29).
    @Control func makeCompanion(named name: String) -> any AudioHost
    /// The machine's one music player. A host that has to make it uses the closure.
    func systemMusicPlayer(orMake make: @Control (any AudioHost) -> any MusicPlaying) -> any MusicPlaying
    /// Lets the user choose among some songs. Any thread gets their indices, or none if the user cancels.
    func choose(
        among songs: [(title: String, detail: String)], prompt: String?, allowsSeveral: Bool,
        completion: @escaping @Sendable ([Int]) -> Void)
}

/// A music player, here or in another process.
package protocol MusicPlaying: AnyObject, Sendable {
    /// The last known state. Reading it never blocks.
    var state: MusicState { get }
    /// Waits until the command has been carried out.
    @discardableResult
    func perform(_ command: MusicCommand) -> MusicState
    /// The same, without waiting.
    func performLater(_ command: MusicCommand)
    /// The observer runs on any thread, without the lock, after each change and until the result is released.
    func observe(_ observer: @escaping @Sendable (MusicState) -> Void) -> Cancellable
}

package struct MusicEntry: Equatable, Sendable {
    package var id: UInt64
    package var path: String
    package var title, artist, album: String?

    package init(id: UInt64, path: String, title: String?, artist: String?, album: String?) {
        (self.id, self.path, self.title, self.artist, self.album) = (id, path, title, artist, album)
    }
}

/// Raw values here are those of Apple's enums.
package struct MusicState: Equatable, Sendable {
    package enum Playback: Int, Sendable {
        case stopped, playing, paused, interrupted, seekingForward, seekingBackward
    }
    package enum Repeat: Int, Sendable {
        case off = 1
        case one, all
    }
    package enum Shuffle: Int, Sendable {
        case off = 1
        case songs, albums
    }

    package var playback = Playback.stopped
    package var entry: MusicEntry?
    package var index: Int?
    package var position: Seconds = 0
    package var rate: Float = 0
    package var repeats = Repeat.off
    package var shuffles = Shuffle.off

    package init() {}
}

package enum MusicCommand: Sendable {
    case report, play, pause, stop, next, previous, endSeeking
    case setQueue(entries: [MusicEntry])
    case insert(entries: [MusicEntry], atEnd: Bool)
    case select(id: UInt64)
    case seek(time: Seconds)
    case setRate(rate: Float)
    case setRepeat(mode: MusicState.Repeat)
    case setShuffle(mode: MusicState.Shuffle)
    case beginSeeking(forward: Bool)
}

/// The observers of a music player.
package final class MusicObservers: Sendable {
    private let observers = Locked<[(id: UUID, call: @Sendable (MusicState) -> Void)]>([])

    package init() {}

    package func add(_ observer: @escaping @Sendable (MusicState) -> Void) -> Cancellable {
        let id = UUID()
        observers.update { $0.append((id, observer)) }
        return Cancellable { [observers] in observers.update { $0.removeAll { $0.id == id } } }
    }

    package func notify(_ state: MusicState) { for observer in observers.value { observer.call(state) } }
}
