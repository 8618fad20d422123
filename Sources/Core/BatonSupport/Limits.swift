/// The most that Baton takes of what users bring. `docs/limits.md` says what happens beyond each.
/// Sizes are in bytes and times in seconds.
package enum Limits {
    // MARK: Audio

    package static let sampleRates = 1_000...768_000
    package static let channels = 1...64
    package static let longestSystemSound: Double = 30
    /// Of a sound that a player keeps in memory. Loading it delays the first `play()`, so a codec gets less.
    package static let longestResident = (plain: 30.0, compressed: 10.0)
    /// For the process.
    package static let largestResidentTotal = 512 << 20

    // MARK: Tags

    package static let largestTagValue = 16 << 20
    /// Of all of a file's values together.
    package static let largestTagTotal = 32 << 20
    /// Chapters have as many again.
    package static let mostTags = 4096
    package static let mostValuesInTag = 64
    /// Enough for the text of a stream's tag, which comes before its artwork.
    package static let largestStreamTag = 64 << 10
    /// In characters.
    package static let longestLibraryText = 1000
    /// More than any real MP4 file has side by side outside its fragments.
    package static let mostSiblingBoxes = 4096

    // MARK: Playlists

    package static let largestPlaylist = 16 << 20
    package static let longestPlaylistEntry = 16 << 10
    /// Of one list, and of all that one command opens.
    package static let mostPlaylistEntries = 250_000
    /// Lists that include each other multiply, and need hold no entry that would count.
    package static let mostIncludedPlaylists = 10_000
    package static let deepestPlaylist = 4

    // MARK: Streams

    /// Of decoded samples.
    package static let largestStreamBuffer = 32 << 20
    package static let largestEncryptedSegment = 32 << 20

    // MARK: Scenarios and source

    package static let largestScenario = 1 << 20
    package static let longestScenario: Double = 2 * 3600
    package static let mostScenarioApps = 64
    /// Each keeps its buffer to the end, and may play on.
    package static let mostScenarioPlayers = 1000
    package static let largestSourceFile = 16 << 20

    // MARK: The bus

    /// Sessions and watchers together.
    package static let mostDaemonPeers = 1024
    package static let largestBusRequest = 64 << 10
    /// From the daemon, whose status names every session.
    package static let largestBusReport = 16 << 20
    /// It may carry a whole library as its queue.
    package static let largestMusicCommand = 64 << 20
    /// From other programs, such as a media player's properties.
    package static let largestBusMessage = 4 << 20
    /// In characters.
    package static let longestAppName = 200
    package static let mostMediaPlayers = 256

    /// One of these sizes, for a message: `64 KiB` or `16 MiB`.
    package static func text(ofSize size: Int) -> String { size < 1 << 20 ? "\(size >> 10) KiB" : "\(size >> 20) MiB" }
}
