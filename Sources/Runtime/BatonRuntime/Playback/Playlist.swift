/// What is playing and what follows it without a gap.
struct Playlist: Sendable {
    var current: Source
    /// Negative repeats for ever (P4).
    var repeats = 0
    var repeatsDone = 0
    var upcoming: [Source] = []

    var willRepeat: Bool { repeats < 0 || repeatsDone < repeats }

    /// The playlist as it stands once the current source has ended, or nil if nothing follows.
    func advanced() -> Playlist? {
        if willRepeat {
            return Playlist(current: current, repeats: repeats, repeatsDone: repeatsDone + 1, upcoming: upcoming)
        }
        return upcoming.first.map { Playlist(current: $0, repeats: repeats, upcoming: Array(upcoming.dropFirst())) }
    }
}
