import BatonCodecs
import BatonSupport
import Foundation

/// One indexed audio file.
package struct LibraryItem: Equatable, Sendable {
    /// The raw values are those of `MPMediaType`.
    package enum Kind: Int, Sendable {
        case music = 1
        case podcast
        case audiobook = 4
    }

    /// What can be searched and grouped by. Each is a column of the index.
    package enum Text: String, CaseIterable, Sendable {
        case title, artist, album, albumArtist, genre, composer, podcastTitle
    }

    /// It stays the same when the file is retagged or moved.
    package internal(set) var id: UInt64 = 0
    package let path: String
    package var texts: [Text: String] = [:]
    package var kind = Kind.music
    package var duration = 0.0
    package var track = (number: 0, count: 0)
    package var disc = (number: 0, count: 0)
    package var isCompilation = false
    package var hasArtwork = false
    package var hasLyrics = false
    /// Set only by a scan that has just read the file.
    var encoding: LegacyEncoding?

    package static func == (first: LibraryItem, second: LibraryItem) -> Bool { first.path == second.path }

    /// Lyrics and pictures are large and rarely wanted, so they stay in the file.
    package var tags: Tags { (try? FileBytes(path: path)).map { Tags(of: $0) } ?? Tags() }
}

extension LibraryItem {
    package init(id: UInt64, path: String, knownTexts known: [Text: String]) {
        self.init(id: id, path: path, kind: .music)
        texts = known
    }

    init(reading path: String) throws(MediaError) {
        let source = try FileBytes(path: path)
        self.init(path: path)
        duration = try openDecoder(for: source).duration ?? 0
        let (tags, file) = (Tags(of: source), URL(fileURLWithPath: path))
        func numbers(_ field: TagField, of total: TagField) -> (Int, Int) {
            let parts = "\(tags[field] ?? "0")/\(tags[total] ?? "0")/0".split(separator: "/").map {
                Int($0.trimmingCharacters(in: .whitespaces)) ?? 0
            }
            return (parts[0], parts.dropFirst().first ?? 0)
        }
        // iTunes' media kinds 2 and 21.
        if tags[.mediaKind] == "2" || file.pathExtension.lowercased() == "m4b" { kind = .audiobook }
        if tags[.podcast] ?? "0" != "0" || tags[.mediaKind] == "21" || tags[.genre]?.lowercased() == "podcast" {
            kind = .podcast
        }
        let found: [Text: String?] = [
            .title: tags[.title] ?? file.deletingPathExtension().lastPathComponent, .artist: tags[.artist],
            .album: tags[.album],
            .albumArtist: tags[.albumArtist], .genre: tags[.genre], .composer: tags[.composer],
            .podcastTitle: kind == .podcast ? tags[.album] : nil,
        ]
        texts = found.compactMapValues { $0.map { String($0.prefix(Limits.longestLibraryText)) } }
        (track, disc, encoding) = (numbers(.track, of: .trackCount), numbers(.disc, of: .discCount), tags.encoding)
        (isCompilation, hasArtwork, hasLyrics) = (
            tags[.compilation] ?? "0" != "0", tags.artwork != nil, tags[.lyrics] != nil
        )
    }
}

/// FNV-1a in 63 bits. It is part of the index's format, and the same on every scan and machine.
package func stableID(of text: String) -> UInt64 {
    text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 } >> 1
}
