import BatonSupport

/// Which items, and how they are grouped and sorted (P31).
package struct LibraryQuery: Sendable {
    package enum Filter: Hashable, Sendable {
        case text(LibraryItem.Text, String, contains: Bool)
        /// A mask of `LibraryItem.Kind`s.
        case kinds(Int)
        case compilation(Bool)
        case id(UInt64)
    }

    /// The raw values are those of `MPMediaGrouping`.
    package enum Grouping: Int, Sendable {
        case title, album, artist, albumArtist, composer, genre, playlist, podcastTitle
    }

    /// The nine that iOS has.
    package enum Preset: String, CaseIterable, Sendable {
        case songs, albums, artists, composers, genres, playlists, compilations, podcasts, audiobooks
    }

    package struct Group: Sendable {
        package let id: UInt64
        /// Nil gathers the items that lack the field.
        package let name: String?
        package let items: [LibraryItem]
    }

    package var filters: [Filter] = []
    package var grouping = Grouping.title

    package init() {}

    package init(_ preset: Preset) {
        let music = [Filter.kinds(LibraryItem.Kind.music.rawValue)]
        (filters, grouping) =
            switch preset {
            case .songs: (music, .title)
            case .albums: (music, .album)
            case .artists: (music, .artist)
            case .composers: ([], .composer)
            case .genres: ([], .genre)
            case .playlists: ([], .playlist)
            case .compilations: ([.compilation(true)], .album)
            case .podcasts: ([.kinds(LibraryItem.Kind.podcast.rawValue)], .podcastTitle)
            case .audiobooks: ([.kinds(LibraryItem.Kind.audiobook.rawValue)], .title)
            }
    }

    package func groups(in index: MusicIndex) throws(LibraryError) -> [Group] {
        var groups: [Group] = []
        switch grouping {
        case .playlist:
            for playlist in try index.playlists() {
                let items = try index.items(matching: filters, in: playlist)
                if filters.isEmpty || !items.isEmpty {
                    groups.append(Group(id: playlist.id, name: playlist.name, items: items))
                }
            }
        case .title:
            groups = try index.items(matching: filters).map { Group(id: $0.id, name: $0.texts[.title], items: [$0]) }
        default:
            groups = Dictionary(grouping: try index.items(matching: filters)) { $0.groupID(grouping) }.map {
                id, members in
                let items = members.sortedByKey {
                    (sortKey($0.texts[.album]), $0.disc.number, $0.track.number, sortKey($0.texts[.title]), $0.path)
                }
                return Group(id: id, name: grouping.field.flatMap { items[0].texts[$0] }, items: items)
            }
        }
        return groups.sortedByKey { (sortKey($0.name), 0, 0, $0.items.first?.path ?? "", "") }
    }
}

extension LibraryQuery.Grouping {
    fileprivate var field: LibraryItem.Text? { LibraryItem.Text(rawValue: "\(self)") }
}

extension LibraryItem {
    /// Two artists' albums of one name are two albums, unless they are a compilation.
    package func groupID(_ grouping: LibraryQuery.Grouping) -> UInt64 {
        let fields: [LibraryQuery.Grouping: Text] = [
            .album: .album, .artist: .artist, .albumArtist: .albumArtist, .composer: .composer, .genre: .genre,
            .podcastTitle: .podcastTitle,
        ]
        guard let field = fields[grouping] else { return id }
        let owner = grouping == .album && !isCompilation ? texts[.albumArtist] ?? texts[.artist] : nil
        return stableID(of: "\(field.rawValue)\n\(texts[field] ?? "")\n\(owner ?? "")".searchKey)
    }
}

/// It ignores case and a leading article, and puts what has no name last.
private func sortKey(_ name: String?) -> String {
    guard let key = name?.searchKey else { return "\u{10FFFF}" }
    return ["a ", "an ", "the "].first(where: key.hasPrefix).map { String(key.dropFirst($0.count)) } ?? key
}

extension Array {
    /// Computes each sort key once.
    fileprivate func sortedByKey(_ key: (Element) -> (String, Int, Int, String, String)) -> [Element] {
        let keys = map(key)
        return indices.sorted { keys[$0] < keys[$1] }.map { self[$0] }
    }
}
