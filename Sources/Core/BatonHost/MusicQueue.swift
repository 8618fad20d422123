/// A music player's songs, in the order in which they play (P30).
package struct MusicQueue: Sendable {
    package private(set) var index: Int?
    package private(set) var shuffles = MusicState.Shuffle.off
    package var repeats = MusicState.Repeat.off

    private var entries: [MusicEntry] = []
    /// Indices into `entries`.
    private var order: [Int] = []
    private var seed: UInt64

    package init(seed: UInt64) { self.seed = seed }

    package var count: Int { order.count }
    package var current: MusicEntry? { index.map { self[$0] } }

    package subscript(position: Int) -> MusicEntry { entries[order[position]] }

    package mutating func replace(with next: [MusicEntry]) {
        (entries, index) = (next, nil)
        setShuffle(shuffles)
    }

    package mutating func insert(_ more: [MusicEntry], atEnd: Bool) {
        let place = atEnd ? entries.count : index.map { order[$0] + 1 } ?? 0
        entries.insert(contentsOf: more, at: place)
        order = order.map { $0 < place ? $0 : $0 + more.count }
        order.insert(contentsOf: place..<place + more.count, at: atEnd ? order.count : index.map { $0 + 1 } ?? 0)
    }

    package mutating func move(to position: Int?) { index = position.flatMap { order.indices.contains($0) ? $0 : nil } }

    package func position(of id: UInt64) -> Int? { order.firstIndex { entries[$0].id == id } }

    /// Nil beyond either end, unless everything repeats.
    package func neighbour(_ step: Int) -> Int? {
        guard let next = index.map({ $0 + step }) else { return nil }
        return order.indices.contains(next) ? next : repeats == .all ? (next + count) % count : nil
    }

    /// What plays when the current song ends by itself.
    package var successor: Int? { repeats == .one ? index : neighbour(1) }

    /// The current song, or its album, comes first.
    package mutating func setShuffle(_ mode: MusicState.Shuffle) {
        let playing = index.map { order[$0] }
        shuffles = mode
        var runs: [[Int]] = []
        var runOfAlbum: [String?: Int] = [:]
        for entry in entries.indices {
            if mode == .albums, let run = runOfAlbum[entries[entry].album] {
                runs[run].append(entry)
            } else {
                runOfAlbum[entries[entry].album] = runs.count
                runs.append([entry])
            }
        }
        if mode != .off {
            runs = runs.map { ($0, playing.map($0.contains) == true ? 0 : nextRandom()) }.sorted { $0.1 < $1.1 }.map(
                \.0)
        }
        order = runs.flatMap { $0 }
        index = playing.flatMap(order.firstIndex)
    }

    /// SplitMix64, so that a simulated phone shuffles alike on every run.
    private mutating func nextRandom() -> UInt64 {
        seed &+= 0x9E37_79B9_7F4A_7C15
        let mixed = (seed ^ seed >> 30) &* 0xBF58_476D_1CE4_E5B9
        return (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB | 1
    }
}
