import BatonHost

extension Wire {
    /// The argument of the music player's `Perform`.
    package enum MusicCommand: WireMessage {
        case report, play, pause, stop, next, previous, endSeeking
        case setQueue(entries: [MusicEntry])
        case insert(entries: [MusicEntry], atEnd: Bool)
        case select(id: UInt64)
        case seek(time: Double)
        case setRate(rate: Float)
        case setRepeat(mode: BatonHost.MusicState.Repeat)
        case setShuffle(mode: BatonHost.MusicState.Shuffle)
        case beginSeeking(forward: Bool)

        package init(_ value: BatonHost.MusicCommand) {
            self =
                switch value {
                case .report: .report
                case .play: .play
                case .pause: .pause
                case .stop: .stop
                case .next: .next
                case .previous: .previous
                case .endSeeking: .endSeeking
                case .setQueue(let entries): .setQueue(entries: entries.map(MusicEntry.init))
                case .insert(let entries, let atEnd): .insert(entries: entries.map(MusicEntry.init), atEnd: atEnd)
                case .select(let id): .select(id: id)
                case .seek(let time): .seek(time: time)
                case .setRate(let rate): .setRate(rate: rate)
                case .setRepeat(let mode): .setRepeat(mode: mode)
                case .setShuffle(let mode): .setShuffle(mode: mode)
                case .beginSeeking(let forward): .beginSeeking(forward: forward)
                }
        }

        package var value: BatonHost.MusicCommand {
            switch self {
            case .report: .report
            case .play: .play
            case .pause: .pause
            case .stop: .stop
            case .next: .next
            case .previous: .previous
            case .endSeeking: .endSeeking
            case .setQueue(let entries): .setQueue(entries: entries.map(\.value))
            case .insert(let entries, let atEnd): .insert(entries: entries.map(\.value), atEnd: atEnd)
            case .select(let id): .select(id: id)
            case .seek(let time): .seek(time: time)
            case .setRate(let rate): .setRate(rate: rate)
            case .setRepeat(let mode): .setRepeat(mode: mode)
            case .setShuffle(let mode): .setShuffle(mode: mode)
            case .beginSeeking(let forward): .beginSeeking(forward: forward)
            }
        }
    }

    /// The answer to `Perform`, and the `Changed` signal.
    package struct MusicState: WireMessage {
        var playback: BatonHost.MusicState.Playback
        var entry: MusicEntry?
        var index: Int?
        var position: Double
        var rate: Float
        var repeats: BatonHost.MusicState.Repeat
        var shuffles: BatonHost.MusicState.Shuffle

        package init(_ value: BatonHost.MusicState) {
            playback = value.playback
            entry = value.entry.map(MusicEntry.init)
            index = value.index
            position = value.position
            rate = value.rate
            repeats = value.repeats
            shuffles = value.shuffles
        }

        package var value: BatonHost.MusicState {
            var value = BatonHost.MusicState()
            value.playback = playback
            value.entry = entry?.value
            value.index = index
            value.position = position
            value.rate = rate
            value.repeats = repeats
            value.shuffles = shuffles
            return value
        }
    }

    package struct MusicEntry: WireMessage {
        var id: UInt64
        var path: String
        var title: String?
        var artist: String?
        var album: String?

        package init(_ value: BatonHost.MusicEntry) {
            id = value.id
            path = value.path
            title = value.title
            artist = value.artist
            album = value.album
        }

        package var value: BatonHost.MusicEntry {
            BatonHost.MusicEntry(id: id, path: path, title: title, artist: artist, album: album)
        }
    }
}
